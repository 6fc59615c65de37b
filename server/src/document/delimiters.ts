/** A way to open mathematics. */
export interface Delimiter {
  /** As written, without spaces: `$`, `\[`, `\begin{align*}`. */
  readonly opener: string;
  readonly closer: string;
  readonly display: boolean;
  readonly environment: string;
}

function pair(opener: string, closer: string, display: boolean, environment = ''): [string, Delimiter] {
  return [opener, { opener, closer, display, environment }];
}

const displayEnvironments = `equation align alignat xalignat xxalignat flalign gather multline eqnarray displaymath
  IEEEeqnarray subeqnarray dmath dgroup darray dseries empheq numcases subnumcases mathpar`.split(/\s+/);

/** By their openers. */
export const delimiters: ReadonlyMap<string, Delimiter> = new Map([
  pair('$', '$', false),
  pair('$$', '$$', true),
  pair('\\(', '\\)', false),
  pair('\\[', '\\]', true),
  pair('\\begin{math}', '\\end{math}', false, 'math'),
  ...displayEnvironments.flatMap((name) => [
    pair(`\\begin{${name}}`, `\\end{${name}}`, true, name),
    pair(`\\begin{${name}*}`, `\\end{${name}*}`, true, name),
  ]),
]);

/** `{name}` after `\begin` or `\end`. */
export const environmentName = /\s{0,20}\{([^{}\\\s%#$]{1,100})\}/y;

const columns = /\s*\{\s*\d+\s*\}/y;
const options = /\[[^\]\n]{0,200}\]/y;
const optionsAndGroup = /\s*(?:\[(?:[^\]{}]|\{[^{}]{0,200}\}){0,200}\])?\s*\{(?:[^{}]|\{[^{}]{0,200}\}){0,200}\}/y;

/** What an environment reads before its mathematics. */
export const environmentArguments: ReadonlyMap<string, RegExp> = new Map([
  ['alignat', columns],
  ['xalignat', columns],
  ['xxalignat', columns],
  ['dmath', options],
  ['dgroup', options],
  ['IEEEeqnarray', optionsAndGroup],
  ['empheq', optionsAndGroup],
]);
