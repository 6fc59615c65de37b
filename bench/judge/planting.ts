// Slips of the kinds that authors make, put into the text of a sound work.

import type { SourceEdit } from '../../server/src/checks/suspicion';
import { plainLetter } from '../../server/src/formula/parts';
import { breadthFirst, sizeOf, type Node } from '../../server/src/formula/tree';
import { sourceOf, type Occurrence } from '../../server/src/workspace/occurrence';
import type { Draws } from '../planting/draws';
import { typosAt } from '../planting/typos';

interface Slip extends SourceEdit {
  readonly kind: string;
}

/** Each kind stands here about as often as it does among corrections that authors made. */
const mix = `sign, sign, sign, sign, digit, digit, lost power, lost power, lost minus, letter, letter, lost factor,
  lost term, lost mark, lost font, lost font, lost font, other font, case`.split(/,\s*/);

/** One formula in so many gets a slip. */
const spacing = { display: 5, inline: 15 };
const smallestFormula = 4;

const otherFonts: Readonly<Record<string, string>> = {
  mathbb: 'mathbf',
  mathbf: 'mathrm',
  mathcal: 'mathbb',
  hat: 'tilde',
  tilde: 'hat',
  bar: 'hat',
};

function slipsOfLetter({ name, start }: Node, written: string): Slip[] {
  const [letter] = written.split('_') as [string];
  const [plain, end] = [plainLetter(name), start + letter.length];
  if (letter.split('{').length !== letter.split('}').length || /^\\(?:bf|cal|rm)\b/.test(letter)) return [];
  const dress = /^\\([a-z]+)\{/.exec(name)?.[1];
  if (dress === undefined) {
    const other = letter.replace(/[a-z]/i, (first) => (first < 'a' ? first.toLowerCase() : first.toUpperCase()));
    return /^[a-z]$/i.test(letter) ? [{ kind: 'case', start, end, newText: other }] : [];
  }
  const font = otherFonts[dress];
  return [
    { kind: 'lost font', start, end, newText: `{${plain}}` },
    ...(font ? [{ kind: 'other font', start, end, newText: `{\\${font}{${plain}}}` }] : []),
  ];
}

function slipsAt(node: Node, occurrence: Occurrence): Slip[] {
  const { op, name, start, end } = node;
  const written = sourceOf(occurrence, node);
  if (op === 'symbol') return slipsOfLetter(node, written);
  const losing = (kind: string, from: number, to: number): Slip[] => [{ kind, start: from, end: to, newText: ' ' }];
  if (op === 'neg' && written.startsWith('-'))
    return /[=({]\s*$/.test(occurrence.region.source.slice(0, start)) ? losing('lost minus', start, start + 1) : [];
  if (op === 'mul')
    return node.args.flatMap((factor) =>
      /^(?:\d+|\\?[a-z]+)$/i.test(sourceOf(occurrence, factor)) ? losing('lost factor', factor.start, factor.end) : [],
    );
  const mark = op === 'pow' || name === 'transpose' ? /\^(?:\{-1\}|\{?(?:T|\\top)\}?)$/.exec(written)?.[0] : undefined;
  return mark ? losing('lost mark', end - mark.length, end) : [];
}

function slipIn(occurrence: Occurrence, draws: Draws): Slip | undefined {
  const nodes = breadthFirst(occurrence.formula.tree);
  const letters = nodes.flatMap(({ op, name }) => (op === 'symbol' && /^[A-Za-z]$/.test(name) ? name : []));
  const slips = nodes.flatMap((node) => [
    ...typosAt(node, occurrence.region.source, draws.shuffled(letters)),
    ...slipsAt(node, occurrence),
  ]);
  const kind = draws.shuffled(mix).find((wanted) => slips.some((slip) => slip.kind === wanted));
  return draws.shuffled(slips.filter((slip) => slip.kind === kind))[0];
}

/** The text of a file with slips in it, and where each stands. `occurrences` are all those of the file. */
export function planted(occurrences: readonly Occurrence[], draws: Draws): { text: string; offsets: number[] } {
  const chosen = (['display', 'inline'] as const).flatMap((kind) => {
    const all = occurrences.filter(
      ({ region, formula }) =>
        region.display === (kind === 'display') &&
        formula.status === 'understood' &&
        sizeOf(formula.tree) >= smallestFormula,
    );
    return draws.shuffled(all).slice(0, Math.round(all.length / spacing[kind]));
  });
  const { text: sound } = occurrences[0]!.passage;
  const offsets: number[] = [];
  let [text, copied] = ['', 0];
  const oneInEach = [...new Map(chosen.map((occurrence) => [occurrence.region, occurrence])).values()];
  for (const occurrence of oneInEach.sort((a, b) => a.region.start - b.region.start)) {
    const [slip, origin] = [slipIn(occurrence, draws), occurrence.region.body.start];
    if (!slip || origin + slip.start < copied) continue;
    text += sound.slice(copied, origin + slip.start);
    offsets.push(text.length);
    text += slip.newText;
    copied = origin + slip.end;
  }
  return { text: text + sound.slice(copied), offsets };
}
