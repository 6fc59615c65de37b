import type { Include } from '../includes';

/** Quarto's `{{< include file >}}`, MyST's `{include}` directive and Jekyll's `{% include_relative file %}`. */
const shortcode =
  /\{\{<\s{0,9}include\s([^<>\n]{1,500})>\}\}|(?:```|:::)\{include\}(.{1,500})|\{%\s{0,9}include_relative\s([^%\n]{1,500})%\}/g;

export function shortcodesIn(text: string): Include[] {
  return Array.from(text.matchAll(shortcode), ([, quarto, myst, jekyll]) => ({
    name: (quarto ?? myst ?? jekyll)!.trim().replace(/["']/g, ''),
    ending: '',
    folder: '',
  }));
}
