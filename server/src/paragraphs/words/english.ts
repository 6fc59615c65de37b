/* eslint-disable @typescript-eslint/no-require-imports -- The model is large, and a build holds only what is drawn from it here. */

// The part of wink's English model that tags words in small letters.

/** A word or a part of one, as "can" and "not" are of "cannot". Tags are positions in `English.tags`. */
export interface Lexeme {
  /** The likeliest. */
  readonly tag: number;
  /** What the rules call it by, in place of its tag. Words such as "to" and "that" have one. */
  readonly hint?: number;
  /** The tags that it can have, as bits. */
  readonly possible: number;
  readonly isFixed?: true;
}

/** What a run of words shows of the `word`-th of them. Only a rule that `isForced` gives a tag that it cannot have. */
export interface Rule {
  readonly word: number;
  readonly tag: number;
  readonly isForced: boolean;
}

/** A node in a tree of runs of words. Each step is a tag or a hint. */
export interface Branch {
  readonly next?: Readonly<Record<number, Branch>>;
  /** It applies if no longer run fits. `null` keeps shorter ones from applying. */
  readonly rule?: Rule | null;
}

export interface English {
  readonly tags: readonly string[];
  /** Sorted lines, each with a word, a blank, and a position in `readings`. One text loads far faster than a table. */
  readonly lexicon: string;
  readonly readings: readonly (readonly Lexeme[])[];
  /** They are applied one after another. */
  readonly rules: readonly Branch[];
}

interface Model {
  readonly packing: {
    readonly size: number;
    readonly layout: Record<string, [word: number, mask: number, shift: number]>;
  };
  readonly features: Record<'lexeme' | 'pos' | 'posClusters', { readonly list: readonly string[] }>;
  readonly lexicon: string;
  readonly xpansions: string;
}

type Machine = [
  version: number,
  count: number,
  moves: Record<number, Record<string, number>>,
  outcomes: Record<number, string>,
  marks: Record<number, [before: number, after: number]>,
];

/** In the model's machines: the first step that stands for a hint, and the step that stands for all others. */
const [firstHint, otherwise] = [1_080_000, 2_070_003];
/** Here hints are counted on from the tags. */
const hintsFrom = 32;
const usedWord = /^(?:[a-z]{1,24}|[2,.;:()])$/;

let drawn: English | undefined;

export function english(): English {
  if (drawn) return drawn;
  const model = require('wink-eng-lite-web-model/dist/languages/cur/models/eng-core-web-model.json') as Model;
  const machines = require('wink-eng-lite-web-model/dist/languages/cur/models/eng-pos-model.json') as string[];
  const readingOf = readerOf(model);
  const positions = new Map<string, number>();
  const lines = model.features.lexeme.list.flatMap((word, index) => {
    if (!usedWord.test(word)) return [];
    const reading = JSON.stringify(readingOf(index));
    if (!positions.has(reading)) positions.set(reading, positions.size);
    return `${word} ${positions.get(reading)}\n`;
  });
  return (drawn = {
    tags: model.features.pos.list,
    lexicon: `\n${lines.sort().join('')}`,
    readings: Array.from(positions.keys(), (reading) => JSON.parse(reading) as Lexeme[]),
    rules: machines.map((machine) => branchOf(JSON.parse(machine) as Machine, 0)),
  });
}

function readerOf({ packing, features, lexicon, xpansions }: Model): (index: number) => Lexeme[] {
  const numbersIn = (base64: string): Uint32Array =>
    new Uint32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
  const [packed, parts] = [numbersIn(lexicon), numbersIn(xpansions)];
  const field = (index: number, name: string): number => {
    const [word, mask, shift] = packing.layout[name]!;
    return (packed[index * packing.size + word]! & mask) >>> shift;
  };
  const clusters = features.posClusters.list.map((names) =>
    names.split('_').reduce((bits, name) => bits | (1 << Math.max(0, features.pos.list.indexOf(name))), 0),
  );
  const lexeme = (index: number, normal: number, tag: number): Lexeme => ({
    tag: tag || features.pos.list.indexOf('NOUN'),
    hint: field(index, 'posHint') > 0 ? hintsFrom + field(index, 'posHint') : undefined,
    possible: clusters[field(normal, 'lexemeCID')]!,
  });
  return (index) => {
    const lemma = field(index, 'lemma');
    if (field(index, 'isSpellingMapped') && !field(index, 'isContraction'))
      return [lexeme(index, lemma, field(lemma, 'pos'))];
    if (!field(index, 'isContraction')) return [lexeme(index, index + field(index, 'normal'), field(index, 'pos'))];
    // In place of a lemma, a contraction says where its parts are listed. Each takes four numbers.
    const [first, length] = [lemma & 0x3fff, (lemma >> 14) & 0x1f];
    return Array.from({ length: length / 4 }, (_, i) => {
      const [part, normal, , tag] = parts.subarray(first + 4 * i);
      return { ...lexeme(part!, normal!, tag!), isFixed: true };
    });
  };
}

function branchOf(machine: Machine, state: number): Branch {
  const [, , moves, outcomes, marks] = machine;
  const ruleOf = (end: number): Rule | null => {
    const tag = Number(outcomes[end]);
    return tag === 0 ? null : { word: marks[end]?.[0] ?? 0, tag: Math.abs(tag), isForced: tag < 0 };
  };
  if (outcomes[state]) return { rule: ruleOf(state) };
  const next: Record<number, Branch> = {};
  for (const [key, target] of Object.entries(moves[state]!)) {
    const step = Number(key);
    if (step < otherwise) next[step < firstHint ? step : hintsFrom + step - firstHint] = branchOf(machine, target);
  }
  const shorter = moves[state]![otherwise];
  return { next, rule: shorter ? ruleOf(shorter) : undefined };
}
