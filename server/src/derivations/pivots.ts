import { habitsOf } from '../evaluate/sketch/habits';
import type { LooseEnds } from '../evaluate/sketch/looseEnds';
import { familyOfLabelled, keyOfPiece, nameIn, stemsIn, type Equality } from '../evaluate/sketch/names';
import { piecesOf, subjectOf } from '../evaluate/sketch/rules';
import type { Trial } from '../evaluate/sketch/trial';
import type { Usage } from '../evaluate/sketch/usage';
import { contains, type Node } from '../formula/tree';
import { groupBy } from '../query/lists';
import { query } from '../query/query';
import type { Argument } from './argument';
import { headOf, type Equation } from './equation';

// For which of its pieces a premise is solved.

export function piecesIn({ left, right }: Equality, usage: Usage): Node[] {
  return [...piecesOf(left, usage), ...piecesOf(right, usage)];
}

const countsOf = query(({ left, right }: Equality) => groupBy(stemsIn(right, stemsIn(left)), (stem) => stem));

export function countIn(equation: Equality, stem: string): number {
  return countsOf(equation).get(stem)?.length ?? 0;
}

/** The stems that putting in the rules of an argument leads to from some others. */
function reached(from: readonly string[], { uses }: Argument, usage: Usage): Set<string> {
  const stems = new Set(from);
  for (const stem of stems) {
    for (const { equation, pivot } of uses) {
      const subject = pivot && subjectOf(pivot, usage);
      if (subject?.name.stem === stem && subject.by.length + subject.name.primes === 0)
        for (const next of habitsOf(equation).stems) stems.add(next);
    }
  }
  return stems;
}

/** The ways to use an equation so that it bears on a stem. Undefined stands for solving sample points for it. */
export function pivotsFor(
  stem: string,
  equation: Equation,
  argument: Argument,
  { sketch }: Trial,
  { stems, lone }: LooseEnds,
): (Node | undefined)[] {
  const { usage } = sketch;
  const pieces = piecesIn(equation, usage);
  const variables = usage.variablesOf(argument.goal).map(({ name }) => name);
  const isIsolable = (piece: Node): boolean => {
    const others = pieces.filter((other) => other !== piece);
    const key = keyOfPiece(piece);
    if (
      others.some((other) =>
        contains(other, (part) => part.op === piece.op && keyOfPiece(part) === key && !isArgumentOf(other, part)),
      )
    )
      return false;
    const subject = subjectOf(piece, usage);
    if (!subject) return sketch.pieces.has(key);
    const { name, by } = subject;
    if (variables.includes(name.stem)) return false;
    // Solving for an argument would change what the function beside it is a value of.
    if (others.some((other) => nameIn(other) && stemsIn(other).slice(1).includes(name.stem))) return false;
    if (by.length + name.primes > 0) return true;
    const isDifferentiated = others.some((other) => subjectOf(other, usage)?.name.stem === name.stem && !nameIn(other));
    const rest = others.flatMap((other) => stemsIn(other)).filter((other) => other !== name.stem);
    return !isDifferentiated && !reached(rest, argument, usage).has(name.stem);
  };
  const orderOf = (piece: Node): number => {
    const subject = subjectOf(piece, usage);
    return subject ? subject.by.length + subject.name.primes : 0;
  };
  const isAbout = (piece: Node, wanted: string): boolean => {
    const own = subjectOf(piece, usage)?.name.stem;
    return own ? own === wanted || own === familyOfLabelled(wanted) : stemsIn(piece).includes(wanted);
  };
  const head = headOf(equation);
  const headStem = head && subjectOf(head, usage)?.name.stem;
  const isHeadWanted =
    head &&
    pieces.includes(head) &&
    (headStem ? stems.has(headStem) : sketch.pieces.has(keyOfPiece(head))) &&
    isIsolable(head);
  const own = pieces
    .filter((piece) => isAbout(piece, stem))
    .sort((a, b) => orderOf(b) - orderOf(a))
    .find(isIsolable);
  // What a derivative holds fixed turns on which symbol is put in.
  const others =
    habitsOf(argument.goal).derivatives.length > 0
      ? pieces.filter((piece) => piece !== head && lone.includes(nameIn(piece)?.stem ?? '') && isIsolable(piece))
      : [];
  if (isHeadWanted) return [head, ...others.slice(0, 2)];
  if (own) return [own];
  if (variables.length > 0) return [undefined];
  // Any symbol that both have will do, and one that stands once needs no search for a root.
  return [pieces.find((piece) => nameIn(piece) && stems.has(nameIn(piece)!.stem) && isIsolable(piece))];
}

function isArgumentOf(piece: Node, part: Node): boolean {
  return nameIn(piece) !== undefined && piece !== part;
}

/** Whether putting in a definition would lead back to the name that it gives. */
export function leadsBack({ left, right }: Equation, argument: Argument, usage: Usage): boolean {
  return reached(stemsIn(right), argument, usage).has(nameIn(left)!.stem);
}
