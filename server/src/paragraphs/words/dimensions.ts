// A physical dimension is written in mass, length, time, current, temperature and amount: "M L^2 T^-2". "1" has none.

import { bySpelling, setOf } from '../../formula/notation/table';

export const baseDimensions: readonly string[] = ['M', 'L', 'T', 'I', 'Θ', 'N'];

const quantities = bySpelling({
  M: 'mass',
  L: 'length distance radius diameter width height depth thickness wavelength altitude displacement separation perimeter',
  T: 'time duration period lifetime timescale delay age',
  I: 'current',
  Θ: 'temperature',
  'L^2': 'area',
  'L^3': 'volume',
  'L^-1': 'wavenumber',
  'T^-1': 'frequency',
  'L T^-1': 'speed velocity',
  'L T^-2': 'acceleration',
  'L^2 T^-1': 'diffusivity',
  'M L^-3': 'density',
  'M L T^-1': 'momentum impulse',
  'M L T^-2': 'force tension',
  'M L^2 T^-2': 'energy work heat torque',
  'M L^2 T^-3': 'power luminosity',
  'M L^-1 T^-2': 'pressure stress',
  'T I': 'charge',
  'M L^2 T^-3 I^-1': 'voltage',
  'M L^2 T^-3 I^-2': 'resistance impedance',
  'M^-1 L^-2 T^4 I^2': 'capacitance',
  'M L^2 T^-2 I^-2': 'inductance',
  'M^-1 L^-3 T^4 I^2': 'permittivity',
});

/** Quantities whose names take more than a noun. The words are joined by hyphens, and the last one is in the singular. */
const compounds = bySpelling({
  '1': 'mach-number reynolds-number prandtl-number refractive-index',
  L: 'free-path major-axis lattice-constant lattice-spacing',
  T: 'time-constant half-life',
  'L^-1': 'wave-number wave-vector',
  'L^-3': 'number-density electron-density ion-density',
  'T^-1': `angular-velocity angular-speed decay-rate growth-rate damping-rate relaxation-rate rotation-rate strain-rate
    shear-rate coupling-rate emission-rate hubble-rate hubble-parameter hubble-constant`,
  'T^-2': 'angular-acceleration',
  'L T^-1': 'sound-speed',
  'L^2 T^-1': 'kinematic-viscosity diffusion-coefficient diffusion-constant',
  'M L^-3': 'mass-density fluid-density air-density gas-density liquid-density',
  'M L^-2': 'surface-density',
  'M T^-2': 'surface-tension spring-constant',
  'M T^-3': 'heat-flux energy-flux',
  'M L^-1 T^-1': 'dynamic-viscosity shear-viscosity bulk-viscosity',
  'M L^-1 T^-2': "energy-density young's-modulus shear-modulus bulk-modulus elastic-modulus",
  'M L^2 T^-1': "angular-momentum planck-constant planck's-constant",
  'M^-1 L^3 T^-2': "gravitational-constant newton's-constant",
  'M L^2 T^-2 Θ^-1': "boltzmann-constant boltzmann's-constant",
  'L^2 T^-2 Θ^-1': 'specific-heat specific-heat-capacity',
  'M L T^-3 Θ^-1': 'thermal-conductivity',
  'M T^-3 Θ^-1': 'heat-transfer-coefficient',
  'L^-3 T I': 'charge-density',
  'L^-2 I': 'current-density',
  'M L T^-3 I^-1': 'electric-field',
  'M L T^-2 I^-2': 'magnetic-permeability vacuum-permeability',
  'M^-1 L^-3 T^3 I^2': 'electrical-conductivity',
});

const units = bySpelling({
  M: 'g lb Da',
  L: 'm ft mi in yd pc au AU ly Å',
  T: 's sec min h hr d yr',
  I: 'A',
  Θ: 'K °C',
  N: 'mol',
  '1': '1 rad sr dimensionless',
  'L^3': 'l L',
  'T^-1': 'Hz',
  'L T^-1': 'mph',
  'M L T^-2': 'N',
  'M L^2 T^-2': 'J eV Wh cal erg',
  'M L^2 T^-3': 'W',
  'M L^-1 T^-2': 'Pa bar atm psi',
  'T I': 'C',
  'M L^2 T^-3 I^-1': 'V',
  'M L^2 T^-3 I^-2': 'Ω',
  'M^-1 L^-2 T^3 I^2': 'S',
  'M^-1 L^-2 T^4 I^2': 'F',
  'M L^2 T^-2 I^-2': 'H',
  'M L^2 T^-2 I^-1': 'Wb',
  'M T^-2 I^-1': 'T',
});

/** Before a quantity these leave its dimension as it is. Any other noun may not: "probability density", "line tension". */
const plainModifier =
  /^(?:total|initial|final|mean|average|maximum|minimum|kinetic|potential|electric|orbital|rest|local|constant|positive|uniform|ambient|background|equilibrium|reference|characteristic|critical|external|applied|elementary|net|axial|radial|vertical|horizontal|the|an?|its)$/;

/** These stay what they are after other words too, as "film thickness" and "wave speed" do, unless the words are below. */
const steadyQuantities =
  setOf(`mass length distance radius diameter width height depth thickness wavelength time timescale
  lifetime temperature area volume wavenumber frequency speed velocity acceleration diffusivity energy force pressure stress
  capacitance inductance voltage luminosity`);
const changingModifier =
  /^(?:(?:non-?)?dimension(?:less|al)|normali[sz]ed|(?:re)?scaled|reduced|relative|specific|molar|inverse|squared?|optical|spatial|angular|generali[sz]ed|log|unit|body|volume|spectral|pulse|line|band|half|full)$/;

export function isQuantity(noun: string): boolean {
  return quantities.has(noun);
}

export function dimensionOfQuantity(noun: string, modifiers: readonly string[]): string | undefined {
  const words = modifiers.flatMap((word) => word.toLowerCase().replace('’', "'").split('-'));
  if (words.some((word) => /^(?:dimensionless|nondimensional|unitless)$/.test(word))) return '1';
  const isChanged = (before: readonly string[]): boolean => before.some((word) => changingModifier.test(word));
  for (const count of [2, 1]) {
    const compound = words.length >= count && compounds.get([...words.slice(-count), noun].join('-'));
    if (compound) return isChanged(words.slice(0, -count).filter((word) => word !== 'reduced')) ? undefined : compound;
  }
  const isKept = steadyQuantities.has(noun)
    ? !isChanged(noun === 'frequency' ? words.filter((word) => word !== 'angular') : words)
    : words.every((word) => plainModifier.test(word));
  return isKept ? quantities.get(noun) : undefined;
}

/** The dimension of a noun, after the words that follow it: a mass "per unit length" is no mass. */
export function dimensionInPhrase(dimension: string | undefined, phrase = ''): string | undefined {
  const [, divisor] = /\bper (?:unit )?(\w+)/.exec(phrase) ?? [];
  if (!dimension || !divisor) return dimension;
  const below = quantities.get(divisor);
  return below && dimensionInWords([...exponentsOf(dimension), ...exponentsOf(below, -1)]);
}

export function exponentsOf(dimension: string, power = 1): [base: string, exponent: number][] {
  const factors = dimension === '1' ? [] : dimension.split(' ').map((factor) => factor.split('^'));
  return factors.map(([base, exponent = '1']) => [base!, Number(exponent) * power]);
}

/** The reverse of `exponentsOf`. A base may come more than once. */
export function dimensionInWords(exponents: readonly (readonly [string, number])[]): string {
  const powers = baseDimensions.flatMap((base) => {
    const sum = Number(exponents.reduce((all, [each, exponent]) => all + (each === base ? exponent : 0), 0).toFixed(3));
    return sum === 0 ? [] : sum === 1 ? base : `${base}^${sum}`;
  });
  return powers.join(' ') || '1';
}

/** Of a product or quotient of quantities or units, such as "length/time^2" or "kg m/s". Undefined if it is neither. */
export function dimensionOf(written: string): string | undefined {
  const exponents: [string, number][] = [];
  for (const [side, part] of written.split('/').entries()) {
    for (const factor of part.trim().split(/[\s*·]+/)) {
      const [, word = '', power = '1'] = /^\(?([^^)]+)(?:\^\{?(-?\d{1,2})\}?)?\)?$/.exec(factor) ?? [];
      const dimension = quantities.get(word) ?? units.get(word) ?? units.get(word.replace(/^[fpnuμmckMGT]/, ''));
      if (!dimension) return undefined;
      exponents.push(...exponentsOf(dimension, Number(power) * (side > 0 ? -1 : 1)));
    }
  }
  return dimensionInWords(exponents);
}
