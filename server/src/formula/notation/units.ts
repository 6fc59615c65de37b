import { entries } from './table';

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

/** From entries such as `kilo:k`. */
function byCommand(table: string): [string, string][] {
  return entries(table).map((entry) => `\\${entry}`.split(':') as [string, string]);
}

/** The prefixes of siunitx, and the letters that they stand for. */
export const unitPrefixes: ReadonlyMap<string, string> = new Map(
  byCommand(`quecto:q ronto:r yocto:y zepto:z atto:a femto:f pico:p nano:n micro:μ mu:μ upmu:μ textmu:μ milli:m centi:c
    deci:d deca:da deka:da hecto:h kilo:k mega:M giga:G tera:T peta:P exa:E zetta:Z yotta:Y ronna:R quetta:Q
    kibi:Ki mebi:Mi gibi:Gi tebi:Ti pebi:Pi exbi:Ei zebi:Zi yobi:Yi`),
);

/** Its units. Those that are left out, such as `\km`, `\MeV` and `\bar`, stand for the letters of their names. */
export const unitCommands: ReadonlyMap<string, string> = new Map([
  ...byCommand(`metre:m meter:m gram:g kilogram:kg second:s ampere:A kelvin:K mole:mol candela:cd becquerel:Bq
    coulomb:C farad:F gray:Gy hertz:Hz henry:H joule:J katal:kat lumen:lm lux:lx newton:N ohm:Ω Omega:Ω pascal:Pa
    radian:rad siemens:S sievert:Sv steradian:sr tesla:T volt:V watt:W weber:Wb degreeCelsius:°C celsius:°C
    astronomicalunit:au bel:B decibel:dB dalton:Da day:d electronvolt:eV hectare:ha hour:h litre:L liter:L minute:min
    neper:Np tonne:t degree:° arcminute:′ arcsecond:″ percent:% byte:B angstrom:Å AA:Å atomicmassunit:u barn:b knot:kn
    nauticalmile:M bohr:a_0 clight:c_0 electronmass:m_e elementarycharge:e hartree:E_h planckbar:ħ
    mohm:mΩ kohm:kΩ Mohm:MΩ kWh:kW·h`),
  ...entries('A mol V l L g W J m F H C s').map((unit) => [`\\u${unit}`, `μ${unit}`] as const),
]);

/** Whether words such as "km/h" or "kg m" are a unit of measure. */
export function isUnit(words: string): boolean {
  // In "in dB" the first word is no inch.
  return (
    !words.startsWith('in ') && words.split(/[ /·]+/).every((word) => unitNames.has(word.replace(/(\^-?\d+|\.)$/, '')))
  );
}
