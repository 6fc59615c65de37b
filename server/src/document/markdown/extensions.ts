import type { Definition } from '../../tex/macros';
import { usingPackage } from '../../tex/packages/load';

const loadsExtension = /\\require\s{0,9}\{([\w-]{1,40})\}|\\(?:ce|pu)\{/g;

/** MathJax's extensions are named after LaTeX's packages. A formula asks for one, or gets mhchem by using it. */
export function extensionsLoadedBy(formula: string): Definition[] {
  return Array.from(formula.matchAll(loadsExtension), ([, name = 'mhchem']) => usingPackage(name)).flat();
}
