import type { AbstractMmlTokenNode, MmlNode } from '@mathjax/src/js/core/MmlTree/MmlNode.js';

function alphabet(plain: string, shifted: string): ReadonlyMap<string, string> {
  return new Map([...plain].map((character, index) => [character, [...shifted][index]!]));
}

const superscripts = alphabet('0123456789+−()nixkmt′″‴∗†∘T⊤', '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿⁱˣᵏᵐᵗ′″‴*†°ᵀᵀ');
const subscripts = alphabet('0123456789+−=()aeijkmnptx', '₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑᵢⱼₖₘₙₚₜₓ');
const accents = alphabet('^~¯―˙¨→', '\u0302\u0303\u0304\u0304\u0307\u0308\u20d7');
const fractions = new Map([...'½⅓⅔¼¾⅙⅛'].map((sign) => [sign.normalize('NFKD').replace('⁄', '/'), sign]));
const spacedSigns = /^[=≠≈≡<>≤≥∼∝∈⊂⊆⇒⟹⟺→∣+−±∓×⋅∪∩⊗∧∨]$/;

/** Brackets an operand unless it is plainly one thing: a name or a number, with its scripts or argument. */
function enclosed(text: string): string {
  return /^(?:[\d.]+|[d∂]?[²³]?\p{L}\p{M}*(?:\([^()]*\))?|[∞∂][²³]?|\([^()]*\))[\p{Lm}\p{No}′!]*$/u.test(text)
    ? text
    : `(${text})`;
}

function script(text: string, letters: ReadonlyMap<string, string>, mark: string): string {
  const characters = [...text.replaceAll(' ', '')];
  if (characters.every((character) => letters.has(character))) return characters.map((c) => letters.get(c)).join('');
  if (characters[0] === '′') return `′${script(characters.slice(1).join(''), letters, mark)}`;
  // The blank ends the script, which would else seem to go on into the next factor.
  return `${mark}${enclosed(characters.join(''))} `;
}

function tokenText(node: AbstractMmlTokenNode): string {
  const text = node.getText();
  // The invisible operators, of which the first follows a function's name.
  if (/^[\u2061-\u2064]$/.test(text)) return text === '\u2061' ? ' ' : '';
  if (node.kind === 'mi' && text.length > 2) return ` ${text}`;
  if (node.kind !== 'mo') return text;
  if (text === ',') return ', ';
  return spacedSigns.test(text) && node.attributes.get('form') !== 'prefix' ? ` ${text} ` : text;
}

/** Writes MathML on one line, the way one would type it in a message. */
export function linearText(node: MmlNode): string {
  if (node.kind === 'mspace') return ' ';
  if (node.isToken) return tokenText(node as AbstractMmlTokenNode);
  const parts = node.childNodes.map((child) => (child ? linearText(child) : ''));
  const [first = '', second = '', third = ''] = parts.map((part) => part.trim());
  const after = node.kind.startsWith('mu') || /^[∫∮∑∏]/.test(first) ? ' ' : '';
  switch (node.kind) {
    case 'mfrac':
      if (String(node.attributes.get('linethickness')) === '0') return `${first} choose ${second}`;
      // The blanks keep the factors beside it out of its numerator and its denominator.
      return fractions.get(`${first}/${second}`) ?? ` ${enclosed(first)}/${enclosed(second)}\u200a`;
    case 'msqrt':
      return `√${enclosed(first)}`;
    case 'mroot':
      return `${script(second, superscripts, '').trimEnd()}√${enclosed(first)}`;
    case 'mover':
    case 'msup':
      if (node.kind === 'mover' && accents.has(second)) return enclosed(first) + accents.get(second);
      return parts[0] + script(second, superscripts, '^') + after;
    case 'munder':
    case 'msub':
      return parts[0] + script(second, subscripts, '_') + after;
    case 'munderover':
    case 'msubsup':
      return parts[0] + script(second, subscripts, '_').trimEnd() + script(third, superscripts, '^') + after;
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(', ');
    default:
      return parts.join('');
  }
}
