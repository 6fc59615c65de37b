// Slips made by changing characters of the source, with no help from the code that finds repairs.

import type { SourceEdit } from '../../server/src/checks/suspicion';
import { PlacedFormula } from '../../server/src/claims/claim';
import { compareValues } from '../../server/src/evaluate/compare';
import { check } from '../../server/src/features/check';
import { stepReportsOf, type StepReport } from '../../server/src/findings/stepReports';
import { breadthFirst, isOp, mapOperands, withArgs, type Node } from '../../server/src/formula/tree';
import type { Project } from '../../server/src/project/project';
import type { Occurrence } from '../../server/src/workspace/occurrence';
import type { Draws } from './draws';
import { edited } from './slips';
import { isVerifiedEquality } from '../book';

export const typoKinds = ['digit', 'sign', 'letter', 'lost term', 'lost power'] as const;

interface Typo extends SourceEdit {
  readonly kind: (typeof typoKinds)[number];
}

export interface Planted {
  readonly occurrence: Occurrence;
  readonly typo: Typo;
  /** The side with the typo in it. */
  readonly written: string;
  /** A step that is still verified "keeps its value" if the side is what it was, but for a constant of integration. */
  readonly outcome: 'not verified' | 'keeps its value' | 'verified';
  readonly reason: string | undefined;
}

export function typosAt(node: Node, source: string, letters: readonly string[]): Typo[] {
  const { op, name, args, start, end } = node;
  const isAsWritten = source.slice(start, end) === name;
  if (op === 'number' && isAsWritten)
    return [{ kind: 'digit', start, end: start + 1, newText: String((Number(name[0]) % 9) + 1) }];
  const other = letters.find((letter) => letter !== name);
  if (op === 'symbol' && isAsWritten && letters.includes(name) && other)
    return [{ kind: 'letter', start, end, newText: other }];
  if (op === 'pow' && /^\^(?:\d|\{\d+\})$/.test(source.slice(node.base.end, end)))
    return [{ kind: 'lost power', start: node.base.end, end, newText: ' ' }];
  return (op === 'add' ? args.slice(1) : []).flatMap((term, i): Typo[] => {
    const from = args[i]!.end;
    const [, blanks, sign] = /^(\s*)([+-])/.exec(source.slice(from, term.end)) ?? [];
    if (!sign) return [];
    const at = from + blanks!.length;
    const flipped: Typo = { kind: 'sign', start: at, end: at + 1, newText: sign === '+' ? '-' : '+' };
    const isPlain = !/[{}&]|\\(?:\\|left|right)/.test(source.slice(at, term.end));
    return isPlain ? [flipped, { kind: 'lost term', start: at, end: term.end, newText: ' ' }] : [flipped];
  });
}

/** Each kind that the side has a place for is as likely as any other. */
function typoIn(side: Node, source: string, draws: Draws): Typo | undefined {
  const nodes = breadthFirst(side);
  const letters = nodes.flatMap(({ op, name }) => (op === 'symbol' && /^[A-Za-z]$/.test(name) ? name : []));
  const typos = draws.shuffled(nodes.flatMap((node) => typosAt(node, source, draws.shuffled(letters))));
  return draws.shuffled(typoKinds).flatMap((kind) => typos.filter((typo) => typo.kind === kind))[0];
}

function stepsAfter(project: Project, before: Occurrence, typo: Typo): readonly StepReport[] {
  const { path } = before.document;
  project.open(path, edited(before, [typo]));
  const snapshot = project.snapshot();
  const inRegion = snapshot
    .occurrencesIn(snapshot.document(path)!)
    .filter(({ region }) => region.start === before.region.start);
  const occurrence = inRegion[before.formulas.indexOf(before.formula)];
  const steps = occurrence ? stepReportsOf(new PlacedFormula(snapshot, occurrence)) : [];
  project.open(path, before.passage.text);
  return steps;
}

function hasSameValue(before: Node, after: Node): boolean {
  const isConstant = (node: Node): boolean => isOp(node.op === 'neg' ? node.operand : node, 'symbol', 'C');
  const plain = (node: Node): Node =>
    node.op === 'add' && isConstant(node.args.at(-1)!)
      ? withArgs(node, node.args.slice(0, -1))
      : mapOperands(node, plain);
  return compareValues(plain(before), plain(after)).kind === 'equal';
}

/** Puts one typo into the right side of each of `count` verified steps in turn, and checks that step again. */
export async function plantTypos(project: Project, count: number, draws: Draws): Promise<Planted[]> {
  const { steps } = await check(project.snapshot());
  // A notebook's cell is no file that could be given another text.
  const targets = [...steps]
    .filter(([{ document }]) => document.language !== 'notebook')
    .flatMap(([occurrence, all]) =>
      all.flatMap((step, at) => (isVerifiedEquality(occurrence, step) ? { occurrence, right: step.right, at } : [])),
    );
  const planted: Planted[] = [];
  for (const { occurrence, right, at } of draws.shuffled(targets)) {
    const { source } = occurrence.region;
    const typo = planted.length < count && typoIn(right, source, draws);
    if (!typo) continue;
    const step = stepsAfter(project, occurrence, typo)[at];
    const outcome =
      step?.state !== 'verified' ? 'not verified' : hasSameValue(right, step.right) ? 'keeps its value' : 'verified';
    const written = source.slice(right.start, typo.start) + typo.newText + source.slice(typo.end, right.end);
    planted.push({ occurrence, typo, written, outcome, reason: step?.reason });
  }
  return planted;
}
