import { breadthFirst, type Node } from '../../../formula/tree';
import type { Occurrence } from '../../../workspace/occurrence';
import type { SourceEdit } from '../../suspicion';
import { letterOf, marksOn, outerMarksOn, toggled, type Mark } from '../marks';
import { formulasAround } from '../neighbourhood';
import { spaced, textOf, type Spelling } from './pieces';

/** What is typed before and after the bearer of a mark. */
type Habit = readonly [lead: string, trail: string];

const mostHabits = 3;
const usualHabits: Readonly<Record<string, Habit>> = {
  transpose: ['', '^T'],
  adjoint: ['', '^\\dagger'],
  inverse: ['', '^{-1}'],
  star: ['', '^*'],
  bar: ['\\overline{', '}'],
};

const superscript = /\^\s*(?:\{(?:[^{}]|\{[^{}]*\})*\}|\\[a-zA-Z]+(?:\{[^{}]*\})?|[^\\{])/;
const accent = /^(\\[a-zA-Z]+)(?:\s*\{((?:[^{}]|\{[^{}]*\})*)\}|\s*)/;
const token = /\\[a-zA-Z]+|[^]/g;

/** The ways to give a node a mark or take it away. Marks are typed as the nearest formulas type them. */
export function markSpellings(node: Node, mark: Mark, occurrence: Occurrence): Spelling[] {
  const { source } = occurrence.region;
  const { base, marks } = toggled(node, mark);
  const bare = bareTextOf(node, source);
  const isLetter = letterOf(base).op === 'symbol';
  const typed = (some: readonly Mark[]): string[] => {
    if (some.length === 0) return [bare];
    const inner = typed(some.slice(0, -1));
    const isCompact = some.length === 2 && some.includes('inverse');
    return [
      ...(isCompact ? compactHabits(some, occurrence) : []).map((habit) => dressed(bare, habit, isLetter)),
      ...habitsFor(some.slice(-1), occurrence).flatMap((habit) =>
        inner.flatMap((text) => [dressed(text, habit, isLetter), dressed(`(${text})`, habit, false)]),
      ),
    ];
  };
  return typed(marks)
    .flatMap((text) => [text, spaced(text), `(${text})`])
    .map((text) => [changeOf(node, text, source)]);
}

/** The span of the bearer takes in the mark of `A^T_i` and of `\bar z`. */
function bareTextOf(node: Node, source: string): string {
  const { base, marks } = marksOn(node);
  const text = textOf(base, source);
  if (marks.length === 0) return text;
  const isBarred = marks[0] === 'bar' && letterOf(base).op === 'symbol';
  const letter = isBarred ? text.replace(accent, '$2') : text;
  return letterOf(base).op === 'symbol' && /\^.*_/.test(letter) ? letter.replace(superscript, '') : letter;
}

/** `\bar` is too short for more than a letter, and leaves out its subscript. */
function dressed(text: string, [lead, trail]: Habit, isLetter: boolean): string {
  if (!/^\\bar\b/.test(lead)) return lead + text + trail;
  return isLetter ? lead + text.replace(/(?=[_(^])|$/, trail) : `\\overline{${text}}`;
}

function habitsFor(marks: readonly Mark[], occurrence: Occurrence): Habit[] {
  const key = marks.join();
  const habits = new Map<string, Habit>();
  for (const { tree, source } of formulasAround(occurrence)) {
    for (const node of breadthFirst(tree)) {
      const habit = outerMarksOn(node)?.marks.join() === key && habitAt(node, source);
      if (habit) habits.set(habit.join(), habit);
    }
    if (habits.size > 0) break;
  }
  const usual = usualHabits[key];
  return [...[...habits.values()].slice(0, mostHabits), ...(usual ? [usual] : [])];
}

function habitAt(node: Node, source: string): Habit | undefined {
  const text = textOf(node, source);
  if (letterOf(node).op === 'symbol') {
    const [, command, braced] = accent.exec(text) ?? [];
    return command === undefined ? undefined : braced === undefined ? [`${command} `, ''] : [`${command}{`, '}'];
  }
  const { start, end } = node.operand;
  if (end < node.end) return [source.slice(node.start, start), source.slice(end, node.end).trim()];
  const script = superscript.exec(text)?.[0];
  return script === undefined ? undefined : ['', script];
}

/** `^{-T}`, with the author's sign for the transpose or the adjoint. */
function compactHabits(marks: readonly Mark[], occurrence: Occurrence): Habit[] {
  const other = marks.find((mark) => mark === 'transpose' || mark === 'adjoint');
  if (!other) return [];
  const [, braced, plain] = /^\^\s*(?:\{(.*)\}|(.*))$/.exec(habitsFor([other], occurrence)[0]![1]) ?? [];
  const sign = braced ?? plain;
  return [...habitsFor(['inverse', other], occurrence), ...(sign ? [['', `^{-${sign}}`] as const] : [])];
}

/** The edit that makes a node's source into a text, less the commands and characters with which both start or end. */
function changeOf(node: Node, text: string, source: string): SourceEdit {
  const [old, fresh] = [textOf(node, source), text].map((each) => [...(each.match(token) ?? [])]) as [
    string[],
    string[],
  ];
  let { start, end } = node;
  while (old.length > 0 && old[0] === fresh[0]) start += (old.shift(), fresh.shift()!).length;
  while (old.length > 0 && old.at(-1) === fresh.at(-1)) end -= (old.pop(), fresh.pop()!).length;
  return { start, end, newText: fresh.join('') };
}
