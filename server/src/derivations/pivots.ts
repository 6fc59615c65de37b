import { habitsOf } from '../evaluate/sketch/habits';
import { familyOfLabelled, keyOfPiece, nameIn, stemsIn, type Equality } from '../evaluate/sketch/names';
import { piecesOf, subjectOf } from '../evaluate/sketch/rules';
import type { Usage } from '../evaluate/sketch/usage';
import { contains, type Node } from '../formula/tree';
import type { Tried } from './addition';
import type { Argument } from './argument';
import { headOf, type Equation } from './equation';
import { profileOf } from './profile';

// For which of its pieces a premise is solved.

export function piecesIn({ left, right }: Equality, usage: Usage): Node[] {
  return piecesOf(left, usage).concat(piecesOf(right, usage));
}

/** Whether putting in the rules of an argument leads from some stems to another. */
function leadsTo(target: string, from: readonly string[], { uses }: Argument, usage: Usage): boolean {
  if (from.includes(target)) return true;
  if (!uses.some(({ equation }) => profileOf(equation).has(target))) return false;
  const given = uses.map(({ pivot }) => {
    const subject = pivot && subjectOf(pivot, usage);
    return subject && subject.by.length + subject.name.primes === 0 ? subject.name.stem : undefined;
  });
  const stems = new Set(from);
  for (const stem of stems)
    for (let at = 0; at < uses.length; at++)
      if (given[at] === stem) for (const next of profileOf(uses[at]!.equation).stems) stems.add(next);
  return stems.has(target);
}

/** The ways to use an equation so that it bears on a stem. Undefined stands for solving sample points for it. */
export function pivotsFor(stem: string, equation: Equation, tried: Tried): (Node | undefined)[] {
  const { argument, goal, sketch } = tried;
  const { stems, lone } = tried.ends;
  const { usage } = sketch;
  const variables = goal.hasDerivative ? usage.variablesOf(argument.goal).map(({ name }) => name) : [];
  const head = headOf(equation);
  const isDifferentiating = goal.habits.derivatives.length > 0;
  // Most premises are a letter and its value, and need no taking apart.
  if (head === equation.left && head.op === 'symbol' && stems.has(head.name) && !isDifferentiating) {
    const profile = profileOf(equation);
    if (profile.hasOnce(head.name) && !variables.includes(head.name)) {
      const rest = profile.stems.filter((other) => other !== head.name);
      if (!leadsTo(head.name, rest, argument, usage)) return [head];
    }
  }
  const pieces = piecesIn(equation, usage);
  const isIsolable = (piece: Node): boolean => canBeSolvedFor(piece, pieces, variables, tried);
  const headStem = head && subjectOf(head, usage)?.name.stem;
  const isHeadWanted =
    head &&
    pieces.includes(head) &&
    (headStem ? stems.has(headStem) : sketch.pieces.has(keyOfPiece(head))) &&
    isIsolable(head);
  if (isHeadWanted) {
    // What a derivative holds fixed turns on which symbol is put in.
    const others = isDifferentiating
      ? pieces.filter((piece) => piece !== head && lone.includes(nameIn(piece)?.stem ?? '') && isIsolable(piece))
      : [];
    return [head, ...others.slice(0, 2)];
  }
  const own = piecesAbout(stem, pieces, usage).find(isIsolable);
  if (own) return [own];
  if (variables.length > 0) return [undefined];
  // Any symbol that both have will do, and one that stands once needs no search for a root.
  return [pieces.find((piece) => stems.has(nameIn(piece)?.stem ?? '') && isIsolable(piece))];
}

/** The highest derivatives first. */
function piecesAbout(stem: string, pieces: readonly Node[], usage: Usage): Node[] {
  const family = familyOfLabelled(stem);
  const found: { piece: Node; order: number }[] = [];
  for (const piece of pieces) {
    const subject = subjectOf(piece, usage);
    if (subject ? subject.name.stem === stem || subject.name.stem === family : stemsIn(piece).includes(stem))
      found.push({ piece, order: subject ? subject.by.length + subject.name.primes : 0 });
  }
  return found.sort((a, b) => b.order - a.order).map(({ piece }) => piece);
}

/** `variables` are those that the goal differentiates by. */
function canBeSolvedFor(piece: Node, pieces: readonly Node[], variables: readonly string[], tried: Tried): boolean {
  const { argument, sketch } = tried;
  const { usage } = sketch;
  const subject = subjectOf(piece, usage);
  if (subject ? variables.includes(subject.name.stem) : !sketch.pieces.has(keyOfPiece(piece))) return false;
  const others = pieces.filter((other) => other !== piece);
  const isTwin = (part: Node): boolean => part.op === piece.op && keyOfPiece(part) === keyOfPiece(piece);
  if (others.some((other) => (nameIn(other) ? isTwin(other) : contains(other, isTwin)))) return false;
  if (!subject) return true;
  const { stem, primes } = subject.name;
  const rest: string[] = [];
  let isDifferentiated = false;
  for (const other of others) {
    const first = rest.length;
    stemsIn(other, rest);
    if (!rest.includes(stem, first)) continue;
    // Solving for an argument would change what the function beside it is a value of.
    if (nameIn(other) && rest.includes(stem, first + 1)) return false;
    isDifferentiated ||= !nameIn(other) && subjectOf(other, usage)?.name.stem === stem;
  }
  if (subject.by.length + primes > 0) return true;
  const unlike = rest.filter((other) => other !== stem);
  return !isDifferentiated && !leadsTo(stem, unlike, argument, usage);
}

/** Whether putting in a definition, which has its name once, would lead back to that name. */
export function leadsBack(definition: Equation, argument: Argument, usage: Usage): boolean {
  const { stem } = nameIn(definition.left)!;
  const isUsed = argument.uses.some(({ equation }) => habitsOf(equation).stems.has(stem));
  return isUsed && leadsTo(stem, stemsIn(definition.right), argument, usage);
}
