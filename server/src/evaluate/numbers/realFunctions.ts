import { knownFunctions } from '../../formula/notation/knownFunctions';

/** A function of one real number. Its value is NaN outside its domain. */
export interface RealFunction {
  readonly value: (x: number) => number;
  readonly slope: (x: number) => number;
  /** How many roundings its result may be off by. */
  readonly roundings: number;
}

/** Slopes only scale error bounds, so a few digits are enough. */
function centralDifference(value: RealFunction['value']): RealFunction['slope'] {
  const step = 1e-5;
  return (x) => (value(x + step) - value(x - step)) / (2 * step);
}

function isBuiltIn(value: RealFunction['value']): boolean {
  return Reflect.get(Math, value.name) === value;
}

/** The known functions that are computed directly, by name. All others are written in terms of these. */
export const realFunctions: ReadonlyMap<string, RealFunction> = new Map(
  [...knownFunctions].flatMap(([name, { value, slope }]) =>
    value ? [[name, { value, slope: slope ?? centralDifference(value), roundings: isBuiltIn(value) ? 2 : 200 }]] : [],
  ),
);
