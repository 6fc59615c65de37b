// A physical dimension is written in mass, length, time, current, temperature and amount: "M L^2 T^-2". "1" has none.

import { bySpelling } from '../../formula/notation/table';

const bases = ['M', 'L', 'T', 'I', 'Θ', 'N'];

const quantities = bySpelling({
  M: 'mass',
  L: 'length distance radius diameter width height depth thickness wavelength altitude displacement separation',
  T: 'time duration period lifetime timescale delay age',
  I: 'current',
  Θ: 'temperature',
  'L^2': 'area',
  'L^3': 'volume',
  'T^-1': 'frequency',
  'L T^-1': 'speed velocity',
  'L T^-2': 'acceleration',
  'M L^-3': 'density',
  'M L T^-1': 'momentum impulse',
  'M L T^-2': 'force tension',
  'M L^2 T^-2': 'energy work heat torque',
  'M L^2 T^-3': 'power luminosity',
  'M L^-1 T^-2': 'pressure stress',
  'T I': 'charge',
  'M L^2 T^-3 I^-1': 'voltage',
  'M L^2 T^-3 I^-2': 'resistance impedance',
});

const units = bySpelling({
  M: 'g lb',
  L: 'm ft mi pc',
  T: 's min h d yr',
  I: 'A',
  Θ: 'K',
  N: 'mol',
  '1': '1 rad dimensionless',
  'L^3': 'l L',
  'T^-1': 'Hz',
  'M L T^-2': 'N',
  'M L^2 T^-2': 'J eV',
  'M L^2 T^-3': 'W',
  'M L^-1 T^-2': 'Pa bar',
  'T I': 'C',
  'M L^2 T^-3 I^-1': 'V',
});

/** Before a quantity these leave its dimension as it is. Any other noun may not: "energy density", "angular momentum". */
const plainModifier =
  /^(?:total|initial|final|mean|average|maximum|minimum|kinetic|potential|electric|orbital|rest|local|constant|positive|the|an?|its)$/;

export function isQuantity(noun: string): boolean {
  return quantities.has(noun);
}

export function dimensionOfQuantity(noun: string, modifiers: readonly string[]): string | undefined {
  return modifiers.every((word) => plainModifier.test(word)) ? quantities.get(noun) : undefined;
}

/** Of a product or quotient of quantities or units, such as "length/time^2" or "kg m/s". Undefined if it is neither. */
export function dimensionOf(written: string): string | undefined {
  const exponents = new Map<string, number>();
  for (const [side, part] of written.split('/').entries()) {
    for (const factor of part.trim().split(/[\s*·]+/)) {
      const [, word = '', power = '1'] = /^([^^]+)(?:\^\{?(-?\d{1,2})\}?)?$/.exec(factor) ?? [];
      const dimension = quantities.get(word) ?? units.get(word) ?? units.get(word.replace(/^[nuμmckMG]/, ''));
      if (!dimension) return undefined;
      for (const [base, exponent = '1'] of dimension.split(' ').map((each) => each.split('^')))
        exponents.set(base!, (exponents.get(base!) ?? 0) + Number(exponent) * Number(power) * (side > 0 ? -1 : 1));
    }
  }
  const powers = bases.filter((base) => exponents.get(base));
  return powers.map((base) => (exponents.get(base) === 1 ? base : `${base}^${exponents.get(base)}`)).join(' ') || '1';
}
