import { called, divided, named, numeral, symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { itemsOf } from '../../formula/parts';
import { contains, makeNode, type Node } from '../../formula/tree';
import { aFormula, type Sentence } from './sentence';

const tex = String.raw;
const F = aFormula;

/** Words for a law, its name in a formula, and the words for its parameters in turn. A default follows a bar. */
const lawWords: readonly (readonly [RegExp, string, ...string[]])[] = [
  [/\bstandard (?:normal|gaussian)/, '\\mathcal{N}', '|0', '|1'],
  [/\b(?:normal(?:ly)?|gaussian)\b(?! (?:vector to|to|mode|form|order))/, '\\mathcal{N}', 'mean', 'variance'],
  [/\bexponential(?:ly)?\b/, '\\mathrm{Exp}', 'rate'],
  [/\bpoisson\b/, '\\mathrm{Poisson}', 'mean rate parameter'],
  [/\bbernoulli\b/, '\\mathrm{Bernoulli}', 'parameter probability mean'],
  [/\bgeometric(?:ally)? (?:distribut|random|with)/, '\\mathrm{Geom}', 'parameter probability'],
  [/\bgamma\b/, '\\mathrm{Gamma}', 'shape', 'rate'],
];

/** `place` counts the variables, each of which may have its own: "with rates $a$ and $b$". */
function parameterIn(sentence: Sentence, word: string, place = 0): Node | undefined {
  const { text } = sentence;
  const [, plural, list] =
    new RegExp(
      tex`(?<!sample |arithmetic )\b${word}(s?)(?: vector| matrix| parameters?)?(?: of| is| equal to)? (\$\d+\$(?:(?:,? and |, )\$\d+\$)*)`,
    ).exec(text) ?? [];
  const values = (list?.match(/\d+/g) ?? []).flatMap((formula) => itemsOf(sentence.valueAt(formula)));
  if (list) return (plural ? values[place] : undefined) ?? values[0];
  if (word === 'mean') return /\bzero[- ]mean|\bmean zero|\bcent(?:re|ere)d\b/.test(text) ? numeral(0) : undefined;
  if (word === 'rate') {
    const scale =
      parameterIn(sentence, 'scale', place) ??
      (/\bshape\b/.test(text) ? undefined : parameterIn(sentence, 'mean', place));
    return scale && divided(numeral(1), scale);
  }
  if (word !== 'variance') return undefined;
  const deviation = parameterIn(sentence, 'standard deviation', place);
  return deviation
    ? makeNode('pow', '', [deviation, numeral(2)])
    : /\bunit variance|\bvariance one/.test(text)
      ? numeral(1)
      : parameterIn(sentence, 'covariance', place);
}

function lawIn(sentence: Sentence, place = 0): { law: Node; at: RegExpExecArray } | undefined {
  const uniform = new RegExp(tex`\buniform(?:ly distributed)? (?:on|over|in) (?:the interval )?${F}`).exec(
    sentence.text,
  );
  const ends = uniform ? sentence.treeAt(uniform[1]!).args : [];
  if (ends.length === 2) return { law: called(symbolNode('\\mathrm{Unif}'), ...ends), at: uniform! };
  const binomial = new RegExp(tex`\bbinomial(?:ly)?\b[^$]*${F}[^$]*${F}`).exec(sentence.text);
  if (binomial)
    return {
      law: called(symbolNode('\\mathrm{Bin}'), sentence.valueAt(binomial[1]!), sentence.valueAt(binomial[2]!)),
      at: binomial,
    };
  for (const [words, name, ...parameters] of lawWords) {
    const at = words.exec(sentence.text);
    const values = at
      ? parameters.map((each) =>
          each[0] === '|'
            ? numeral(Number(each[1]))
            : each
                .split(' ')
                .map((word) => parameterIn(sentence, word, place))
                .find(Boolean),
        )
      : [];
    if (at && values.every((value) => value !== undefined)) return { law: called(symbolNode(name), ...values), at };
  }
  return undefined;
}

/** What a sentence says of the laws and moments of random variables, and which variables those are. */
export function chanceIn(sentence: Sentence): { statements: Node[]; random: Node[]; hasLaw: boolean } {
  const stated = /\b(?:distribution function|cdf|log-?normal)\b/.test(sentence.text) ? undefined : lawIn(sentence);
  const at =
    stated?.at ??
    /(?<!sample |arithmetic )\b(?:zero[- ]mean|mean|variance|covariance|cent(?:re|ere)d)\b/.exec(sentence.text);
  const [mean, variance] = ['mean', 'variance'].map((word) => parameterIn(sentence, word));
  const isParameter = (node: Node): boolean =>
    [mean, variance].some((value) => value && contains(value, (part) => part === node));
  const ownersAt = (mayFollow: boolean): Node[] =>
    at ? sentence.ownersAt(at.index, at.index + at[0].length, mayFollow).filter((owner) => !isParameter(owner)) : [];
  const [following, preceding] = [stated || /zero|cent/.test(at?.[0] ?? '') ? ownersAt(true) : [], ownersAt(false)];
  const random = following.length > 0 ? following : preceding;
  if (stated && /\b(?:density|pdf)\b/.test(sentence.text) && random.every((name) => !isUsually(name.name, 'capital'))) {
    const point = symbolNode('x');
    const statements = random.map((name) =>
      makeNode('relation', '=', [
        called(name.op === 'call' ? name.callee : name, point),
        called(stated.law.callee, point, ...stated.law.args.slice(1)),
      ]),
    );
    return { statements, random: [], hasLaw: true };
  }
  if (stated)
    return {
      statements: random.map((x, place) => makeNode('relation', '\\sim', [x, lawIn(sentence, place)!.law])),
      random,
      hasLaw: random.length > 0,
    };
  const isRandom =
    /\b(?:has|have|having|with|is|are|be)\b|zero/.test(sentence.text.slice(0, (at?.index ?? 0) + 5)) &&
    (mean ?? variance) !== undefined;
  const momentOf = (x: Node, word: string, place: number): Node[] => {
    const value = parameterIn(sentence, word, place);
    return value ? [makeNode('relation', '=', [named(word === 'mean' ? 'expectation' : word, x), value])] : [];
  };
  const statements = (isRandom ? random : []).flatMap((x, place) =>
    ['mean', 'variance'].flatMap((word) => momentOf(x, word, place)),
  );
  return { statements, random: isRandom ? random : [], hasLaw: false };
}
