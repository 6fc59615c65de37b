import { standardInWords, withDollars, type Standard } from '../../features/standard';

/** A standard formula as `explain` and `find` give it. */
export function standardJson(standard: Standard): object {
  return { ...standard, description: standardInWords(standard, withDollars) };
}
