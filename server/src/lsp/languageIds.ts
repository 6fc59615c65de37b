import type { Language } from '../document/document';

/** What editors call the languages that EqLens reads. Neovim takes many .tex files for `plaintex`. */
export const languageIds: ReadonlyMap<string, Language> = new Map([
  ['latex', 'latex'],
  ['tex', 'latex'],
  ['plaintex', 'latex'],
  ['latex-package', 'latex'],
  ['latex-class', 'latex'],
  ['rsweave', 'latex'],
  ['rnoweb', 'latex'],
  ['markdown', 'markdown'],
  ['quarto', 'markdown'],
  ['rmd', 'markdown'],
  ['mdx', 'markdown'],
  ['myst', 'markdown'],
]);
