import { setOf } from './table';

/** Short names that authors type in plain letters, and that nobody means as a product. */
const shortNames = setOf(`max min lim sup inf det dim deg gcd lcm sgn arg mod and for Var Cov var cov std abs avg
  sinc atan sign rank diag vec vech Err span dist area Area loss Loss cost Cost relu ReLU mean size bias rate time mass prob Prob true
  SNR MSE RMSE MAE RSS TSS SSE SSR SST AUC TPR FPR TNR FNR`);

/** A function that was typed without its backslash, perhaps with a coefficient and an argument: `sin`, `nlogn`. */
const typedFunction = /^([A-Za-z]{0,2}?)((?:arc)?(?:sin|cos|tan)h?|cot|sec|csc|log|exp|ln(?=x))[a-z]?$/;

/** Letters in the order of the alphabet, indices, differentials and imaginary exponents are no words. */
const notWord = /^abc|ij|jk|xy|d[tuvxyz]d[a-z]|^i[^nmdt]|[^aeiouy]{5}/;

/** Where the name in a run of italic letters starts and ends, if the run is more than a product. */
export function nameIn(letters: string): [start: number, end: number] | undefined {
  if (shortNames.has(letters)) return [0, letters.length];
  const typed = typedFunction.exec(letters);
  if (typed) return [typed[1]!.length, typed[1]!.length + typed[2]!.length];
  const isWord = /^[A-Za-z][a-z]{4}/.test(letters) && /[aeiou]/.test(letters) && !notWord.test(letters);
  return isWord ? [0, letters.length] : undefined;
}
