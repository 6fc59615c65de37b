import { bySpelling, entries } from './table';

const tex = String.raw;

const prefixes = ['', ...entries('p n μ m c d h k M G T')];
const prefixed = entries('m g s A K mol Hz N Pa J W C V F Ω S Wb T H L l eV Wh cal bar rad B pc Bq Gy Sv');
const unprefixed =
  entries(`min h hr hrs sec d yr in ft yd mi lb lbs oz gal mph rpm atm psi dB deg sr AU au ly amu u °C °F
  second seconds minute minutes hour hours day days year years meter meters metre metres inch inches foot feet mile
  miles gram grams pound pounds litre litres liter liters gallon gallons degree degrees radian radians unit units
  newton newtons joule joules watt watts volt volts kilogram kilograms kilometer kilometers kilometre kilometres
  centimeter centimeters centimetre centimetres week weeks month months dollars bit bits byte bytes gm ppm`);

export const unitNames: ReadonlySet<string> = new Set([
  ...prefixed.flatMap((unit) => prefixes.map((prefix) => prefix + unit)),
  ...unprefixed,
]);

/** The commands of siunitx, and the letters that they stand for. */
export const unitCommands = bySpelling({
  p: tex`\pico`,
  n: tex`\nano`,
  μ: tex`\micro \mu`,
  m: tex`\milli \meter \metre`,
  c: tex`\centi`,
  d: tex`\deci \day`,
  k: tex`\kilo`,
  M: tex`\mega`,
  G: tex`\giga`,
  T: tex`\tera \tesla`,
  g: tex`\gram`,
  kg: tex`\kilogram`,
  s: tex`\second`,
  min: tex`\minute`,
  h: tex`\hour \hecto`,
  A: tex`\ampere`,
  K: tex`\kelvin`,
  mol: tex`\mole`,
  Hz: tex`\hertz`,
  N: tex`\newton`,
  Pa: tex`\pascal`,
  J: tex`\joule`,
  W: tex`\watt`,
  C: tex`\coulomb`,
  V: tex`\volt`,
  F: tex`\farad`,
  Ω: tex`\ohm \Omega`,
  H: tex`\henry`,
  L: tex`\litre \liter`,
  eV: tex`\electronvolt`,
  rad: tex`\radian`,
  '°': tex`\degree`,
  '°C': tex`\celsius \degreeCelsius`,
  '/': tex`\per`,
  '^2': tex`\squared`,
  '^3': tex`\cubed`,
  '%': tex`\percent \%`,
  '·': tex`\cdot . ~ \,`,
});

/** Whether words such as "km/h" or "kg m" are a unit of measure. */
export function isUnit(words: string): boolean {
  // In "in dB" the first word is no inch.
  return (
    !words.startsWith('in ') && words.split(/[ /·]+/).every((word) => unitNames.has(word.replace(/(\^-?\d+|\.)$/, '')))
  );
}
