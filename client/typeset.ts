import { MathJaxTexFont } from '@mathjax/mathjax-tex-font/js/svg.js';
import type { LiteElement } from '@mathjax/src/js/adaptors/lite/Element.js';
import { liteAdaptor } from '@mathjax/src/js/adaptors/liteAdaptor.js';
import { STATE } from '@mathjax/src/js/core/MathItem.js';
import type { MmlNode } from '@mathjax/src/js/core/MmlTree/MmlNode.js';
import { RegisterHTMLHandler } from '@mathjax/src/js/handlers/html.js';
import { TeX } from '@mathjax/src/js/input/tex.js';
import '@mathjax/src/js/input/tex/ams/AmsConfiguration.js';
import '@mathjax/src/js/input/tex/boldsymbol/BoldsymbolConfiguration.js';
import '@mathjax/src/js/input/tex/braket/BraketConfiguration.js';
import '@mathjax/src/js/input/tex/noundefined/NoUndefinedConfiguration.js';
import { mathjax } from '@mathjax/src/js/mathjax.js';
import { SVG } from '@mathjax/src/js/output/svg.js';
import { linearText } from './linearText';

/** Past this many characters a formula is shown as source: its picture would be unreadable, and slow to make. */
const longestFormula = 3000;
/** The commands of the packages below that could make a link, or change how later formulas are drawn. */
const refusedCommands = /\\(?:mmlToken|DeclareMathOperator|newcolumntype|label|ref|eqref)(?![a-zA-Z])/;
const pixelsPerEm = 17;
/** A longer formula is broken into lines. A hover is little wider. */
const lineWidth = 460;
const ruleStyle = '<style>[data-frame],[data-line]{stroke-width:70px;fill:none}</style>';

/** A typeset formula, as an SVG image. An image runs no script, follows no link and loads nothing. */
export interface Picture {
  readonly dataUri: string;
  readonly width: number;
  readonly height: number;
}

const adaptor = liteAdaptor();
RegisterHTMLHandler(adaptor);

// Without their packages, \def and \href are drawn as unknown commands.
const page = mathjax.document('', {
  InputJax: new TeX({
    packages: ['base', 'ams', 'boldsymbol', 'braket', 'noundefined'],
    noundefined: { color: '' },
    formatError: (_: unknown, error: Error) => {
      throw error;
    },
  }),
  OutputJax: new SVG({
    fontData: MathJaxTexFont,
    fontCache: 'local',
    displayOverflow: 'linebreak',
    displayAlign: 'left',
    linebreaks: { inline: false, width: `${lineWidth / pixelsPerEm}em` },
  }),
});

function convert(latex: string, options: object): unknown {
  if (latex.length > longestFormula || refusedCommands.test(latex)) return undefined;
  try {
    return page.convert(latex, options);
  } catch {
    return undefined;
  }
}

/** Draws a formula in a CSS colour, or gives `undefined` if it cannot be typeset. */
export function typeset(latex: string, color: string): Picture | undefined {
  const container = convert(latex, { display: true }) as LiteElement | undefined;
  if (!container) return undefined;
  const svg = adaptor.firstChild(container) as LiteElement;
  // The view box counts thousandths of an em. A tagged formula has none: it is as wide as its page.
  const box = (adaptor.getAttribute(svg, 'viewBox') as string | undefined)?.split(' ').map(Number);
  if (!box) return undefined;
  const width = Math.ceil((box[2]! * pixelsPerEm) / 1000);
  const height = Math.ceil((box[3]! * pixelsPerEm) / 1000);
  const drawing = adaptor
    .childNodes(svg)
    .map((child) => adaptor.serializeXML(child as LiteElement))
    .join('')
    .replace(/ data-(?:latex|latex-item|mml-node|c|mjx-texclass)="[^"]*"/g, '');
  const image =
    `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ` +
    `width="${width}" height="${height}" viewBox="${box.join(' ')}" color="${color}">${ruleStyle}${drawing}</svg>`;
  return { dataUri: `data:image/svg+xml;base64,${Buffer.from(image).toString('base64')}`, width, height };
}

/** A formula as one line of Unicode, such as `x² + √(2y)`, for places that show no images. */
export function preview(latex: string): string {
  const tree = convert(latex, { end: STATE.CONVERT }) as MmlNode | undefined;
  const line = (tree ? linearText(tree) : latex).replace(/\s+/g, ' ').trim();
  // A sign that opens a side or a bracket stands close to its operand, and so do brackets.
  return line.replace(/(^|[=≈<>≤≥,] |[([]) ?([−±]) /g, '$1$2').replace(/(?<=[([]) | (?=[),\]])/g, '');
}
