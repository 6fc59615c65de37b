import { optionsOf } from '../../claims/byDefinitions';
import { PlacedFormula, type Claim } from '../../claims/claim';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { isWrittenAlike } from '../../claims/steps/sameTree';
import { isName, writtenSize } from '../../claims/steps/sides';
import { isWorthChecking } from '../../claims/steps/step';
import type { Block, Document, Passage } from '../../document/document';
import { inDocument } from '../../document/place';
import { sidesOf } from '../../formula/parts';
import { signsOf, type Node } from '../../formula/tree';
import { countWhile, groupBy } from '../../query/lists';
import { isAnswer, isSolution, problemOf, scopesOf, type Scope } from '../../symbols/scopes';
import { offsetOf, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';
import { reconcile } from './comparison';
import type { Conflict } from './dispute';

/** An exercise's answer, or that to one of its parts, with the formulas of its worked solution. */
export interface Exercise {
  readonly answer: Occurrence;
  readonly solution: readonly Occurrence[];
}

export function exercisesIn(snapshot: Snapshot, document: Document): Exercise[] {
  const occurrences = snapshot.occurrencesIn(document);
  const scopes = scopesOf(document);
  const formulasIn = (block: Block, passage: Passage): Occurrence[] => {
    const before = (offset: number): number =>
      countWhile(occurrences, (o) => offsetOf(o) < inDocument(passage, offset));
    return occurrences.slice(before(block.start), before(block.end));
  };
  const replies = new Map<Scope, { answers?: Occurrence[]; solution?: Occurrence[] }>();
  for (const passage of document.passages) {
    for (const block of passage.blocks) {
      const kind = isAnswer(block) ? 'answers' : isSolution(block) ? 'solution' : undefined;
      const problem = kind && problemOf(scopes.at(inDocument(passage, block.start)));
      if (problem) replies.set(problem, { ...replies.get(problem), [kind]: formulasIn(block, passage) });
    }
  }
  const partOf = (occurrence: Occurrence): Scope | undefined => {
    const scope = scopes.at(offsetOf(occurrence));
    return scope?.continues ?? scope;
  };
  return [...replies.values()].flatMap(({ answers = [], solution = [] }) => {
    const solutionOfPart = groupBy(solution, partOf);
    return [...groupBy(answers, partOf)].flatMap(([part, formulas]) => {
      const worked = part?.kind === 'part' ? solutionOfPart.get(part) : solution;
      return formulas.length === 1 && worked?.length ? [{ answer: formulas[0]!, solution: worked }] : [];
    });
  });
}

/** The sides of an equation or a chain, up to an approximation; an expression is its own only side. */
function equalSides({ formula: { tree, status } }: Occurrence): readonly Node[] {
  if (status !== 'understood') return [];
  if (tree.op !== 'relation') return [tree];
  const signs = signsOf(tree);
  const other = signs.findIndex((sign) => sign !== '=');
  return other < 0 ? tree.args : signs[other] === '\\approx' ? tree.args.slice(0, other + 1) : [];
}

/** Symbols and operators that make an expression more than a number. */
const smallestFormula = 5;

type Reply = Conflict['rival'] & { readonly span: Node };

/** An answer that stands nowhere in its worked solution, and is one small edit from the end of it. */
export function againstSolution(snapshot: Snapshot, { answer, solution }: Exercise): Conflict | undefined {
  const answered = equalSides(answer).at(-1);
  if (!answered || solution.some((occurrence) => states(occurrence, answered))) return undefined;
  const end = solution.at(-1)!;
  const worked = equalSides(end).at(-1);
  if (!worked || !isAboutTheSame(answer, end)) return undefined;
  const [earlier, later] = [
    { occurrence: answer, span: answered, words: 'the answer' },
    { occurrence: end, span: worked, words: 'the end of the worked solution' },
  ].sort((a, b) => offsetOf(a.occurrence) - offsetOf(b.occurrence)) as [Reply, Reply];
  const { inForce, equalities } = new PlacedFormula(snapshot, end);
  const isShown = ({ link, plainStep }: Claim): boolean => link.right === worked && plainStep.outcome === 'verified';
  const isSound = later.span === worked && equalities.filter(({ link }) => isWorthChecking(link)).some(isShown);
  const found = reconcile(earlier.span, later.span, inForce, isSound);
  const isAnswered = (side: Node): boolean => isIdentityUnder(side, answered, optionsOf(inForce));
  if (!found || solution.some((occurrence) => sidesOf(occurrence.formula.tree).some(isAnswered))) return undefined;
  const disagreement = { with: 'answer', end, dispute: found.result, used: found.used } as const;
  return { occurrence: later.occurrence, span: later.span, rival: earlier, disagreement };
}

function states(occurrence: Occurrence, answer: Node): boolean {
  return sidesOf(occurrence.formula.tree).some((side) => isWrittenAlike(side, answer));
}

/** A solution may end with a number that is not its result: "... is reached at $x = 3$". */
function isAboutTheSame(answer: Occurrence, end: Occurrence): boolean {
  const [answered, worked] = [sidesOf(answer.formula.tree), sidesOf(end.formula.tree)];
  if (answered.length > 1 && worked.length > 1 && isWrittenAlike(answered[0]!, worked[0]!)) return true;
  const isWorkedOut = worked.length > 2 || end.region.display || (worked.length === 2 && !isName(worked[0]!));
  return isWorkedOut || writtenSize(worked.at(-1)!) >= smallestFormula;
}
