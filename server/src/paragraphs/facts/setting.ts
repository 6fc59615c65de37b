import type { Facts } from '../../formula/letters/facts';
import { bySpelling } from '../../formula/notation/table';
import { letterOf } from '../../formula/parts';
import { aFormula, type Sentence } from './sentence';

// What a sentence says of all its formulas: their dimension, their order, and what varies in them.

const tex = String.raw;

const numberWords = bySpelling({
  '1': 'one first linear leading',
  '2': 'two second quadratic',
  '3': 'three third cubic',
  '4': 'four fourth',
});
const aNumber = [...numberWords.keys()].join('|');

export function dimensionIn(sentence: Sentence): string | undefined {
  const [, word, formula] =
    new RegExp(tex`(?:\b(${aNumber})|${aFormula})[- ](?:spa[a-z-]+ )?dimension`).exec(sentence.text) ?? [];
  if (word) return numberWords.get(word);
  if (formula)
    return ((tree) =>
      (tree.op === 'relation' && tree.name === '=' ? tree.right : sentence.valueAt(formula)).name || undefined)(
      sentence.treeAt(formula),
    );
  return /\b(?:in the plane|planar)\b/.test(sentence.text)
    ? '2'
    : /\b(?:space-?time|minkowski|signature|four-(?:velocit|momen|vector))/.test(sentence.text)
      ? '4'
      : undefined;
}

/** "Through $\eta^2$", "terms of order $\beta^3$ are neglected". */
function orderByPower(sentence: Sentence): Facts['order'] {
  const [, words, formula] =
    new RegExp(tex`\b(through|up to|to|beyond|higher than|of)(?: order)? ${aFormula}`).exec(sentence.text) ?? [];
  const written = formula ? sentence.treeAt(formula) : undefined;
  const term = written?.name === 'bigO' ? written.operand : written;
  const isDropped = /\b(?:neglect|drop|ignor|discard|omit)/.test(sentence.text);
  if (!term || !(isDropped || /\b(?:keep|retain|kept)|\bto order\b/.test(sentence.text))) return undefined;
  const [small, power] =
    term.op === 'pow' ? [term.base, Number(term.exponent.name)] : [term, /\border\b/.test(sentence.text) ? 1 : NaN];
  return small.op === 'symbol' && power > 0
    ? { power: power - Number(isDropped && words === 'of'), variable: small.name }
    : undefined;
}

export function orderIn(sentence: Sentence): Facts['order'] {
  return orderInWords(sentence) ?? orderByPower(sentence);
}

function orderInWords(sentence: Sentence): Facts['order'] {
  const last = new RegExp(tex`\b(?:beyond|higher than|after) (?:the )?(${aNumber})[- ](?:order|terms?)`).exec(
    sentence.text,
  )?.[1];
  const expanded = new RegExp(tex`\bin\b[^$.,]*${aFormula}`).exec(sentence.text)?.[1];
  if (last && last !== 'leading')
    return { power: Number(numberWords.get(last)), variable: expanded && sentence.valueAt(expanded).name };
  const [, word, formula] =
    new RegExp(tex`\b(?:to|including|through|at) (${aNumber})[- ]order(?:[^$.]*\bin\b[^$.]*${aFormula})?`).exec(
      sentence.text,
    ) ?? [];
  const [, degree, small] =
    new RegExp(
      tex`(?:\b(?=terms? (?:that are )?\w+ in)terms? (?:that are )?|\b(?=\w+(?: and higher|-order and higher)?[- ](?:order|terms)))(${aNumber})\b(?:[^$.]*\bin\b[^$.]*${aFormula})?`,
    ).exec(sentence.text) ?? [];
  const isDropped = /\b(?:neglect|drop|ignor|discard|omit)/.test(sentence.text);
  if (!word && degree && degree !== 'leading' && (isDropped || /\b(?:keep|retain|kept)/.test(sentence.text)))
    return {
      power: Number(numberWords.get(degree)) - Number(isDropped),
      variable: small && sentence.valueAt(small).name,
    };
  if (!word || word === 'leading') return /\blineari[sz]/.test(sentence.text) ? { power: 1 } : undefined;
  const variable = formula ? sentence.valueAt(formula) : undefined;
  return { power: Number(numberWords.get(word)), variable: variable?.op === 'symbol' ? variable.name : undefined };
}

/** "As a function of $\mu$", "terms that do not depend on $x$". */
export function variablesIn(sentence: Sentence): string[] | undefined {
  const list =
    /\b(?:as (?:a )?functions? of|independent of|(?:not depend(?:ing)?|no dependence) on|not involv\w+|constant in) ((?:\$\d+\$(?:,? (?:and|or) |, )?)+)/.exec(
      sentence.text,
    )?.[1];
  return list ? sentence.listed(list).map((variable) => letterOf(variable).name) : undefined;
}
