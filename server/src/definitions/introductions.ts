import { inDocument } from '../document/place';
import { printLatex } from '../formula/print';
import { contains, isInequality, signsOf, type Node } from '../formula/tree';
import { isDeclared, leadOf, refersBack, type Lead } from '../paragraphs/leads';
import { countWhile } from '../query/lists';
import type { Scopes } from '../symbols/scopes';
import { conditionsOf, isAlternative } from '../workspace/conditions';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { isDefinition, type Definition, type Introduction } from './definition';
import { meaningOf, type Meaning } from './meaning';
import { keyOfMention, mentionIn, squaredIn } from './names';

/** The definitions and declarations among a document's formulas, in document order. */
export function introductionsIn(occurrences: readonly Occurrence[], scopes: Scopes): Introduction[] {
  const found: Introduction[] = [];
  const latest = new Map<string, Introduction>();
  const note = (introduction: Introduction): void => {
    found.push(introduction);
    latest.set(introduction.key, introduction);
  };
  occurrences.forEach((occurrence, i) => {
    const meaning = meaningOf(occurrence.formula);
    if (!meaning) {
      declarationsIn(occurrence, scopes).forEach(note);
      return;
    }
    const definition = definitionIn(occurrence, meaning, scopes);
    if (!definition) return;

    const earlier = latest.get(meaning.key);
    const sibling = isDefinition(earlier) && earlier.scope === definition.scope ? earlier : undefined;
    if (sibling && isResultAbout(sibling, definition)) return;
    const conditions = conditionsOf(occurrences, i).filter(isInequality);
    note(conditions.length > 0 ? restricted(definition, conditions, sibling) : definition);
  });
  return found;
}

function definitionIn(occurrence: Occurrence, meaning: Meaning, scopes: Scopes): Definition | undefined {
  // One of several solutions: "x = 0 or x = 3".
  if (isAlternative(occurrence)) return undefined;
  const lead = leadOfFormula(occurrence);
  const { parameters, head } = meaning;
  const isDeliberate = meaning.isMarked || lead !== undefined;
  const isFormula = parameters.some((parameter) => meaning.variables.includes(parameter));
  // "f(x) = 0" poses an equation, whether after "where", after "set" or on its own.
  const posesEquation = parameters.length > 0 && !isFormula && !meaning.isMarked && !isDeclared(occurrence.placed);
  if (posesEquation || !(isDeliberate || isFormula || occurrence.region.display)) return undefined;

  const start = offsetOf(occurrence);
  const named = squaredIn(head) ?? head;
  const bare = named.op === 'call' ? named.callee : named;
  return {
    key: meaning.key,
    symbol: bare.op === 'symbol' ? bare.name : printLatex(bare),
    occurrence,
    from: lead?.word === 'where' ? startOfEarlierRegion(occurrence, lead.covers) : start + 1,
    scope: scopes.at(start),
    meaning,
    isDeliberate,
  };
}

/** A word inside its region comes before those of the sentence. */
function leadOfFormula({ placed, formula, formulas }: Occurrence): Lead | undefined {
  const connectives = formulas.slice(1, formulas.indexOf(formula) + 1).map(({ connective }) => connective);
  const connective = connectives.findLast((word) => word !== undefined && word !== 'and');
  if (connective) return connective === 'where' ? { word: 'where', covers: 0 } : undefined;
  return leadOf(placed);
}

function regionIndexOf({ passage, region }: Occurrence): number {
  return countWhile(passage.regions, ({ start }) => start < region.start);
}

function startOfEarlierRegion(occurrence: Occurrence, back: number): number {
  const { passage } = occurrence;
  return inDocument(passage, passage.regions[regionIndexOf(occurrence) - back]!.start);
}

/** After `M(r, b) = ...`, a bare `M = ...` in terms of further functions tells more about the same `M`. */
function isResultAbout(earlier: Definition, later: Definition): boolean {
  const isAbbreviated = earlier.meaning.name.args.length > 0 && later.meaning.name.args.length === 0;
  const isOpen = (node: Node): boolean => node.op === 'call' || node.op === 'index' || node.op === 'fragment';
  return isAbbreviated && !later.isDeliberate && contains(later.meaning.value, isOpen);
}

/** A value under conditions is one case. It joins the cases that the same sentence or display gave before it. */
function restricted(definition: Definition, conditions: readonly Node[], sibling?: Definition): Definition {
  const { meaning, occurrence } = definition;
  const isNext =
    sibling?.occurrence.passage === occurrence.passage &&
    regionIndexOf(occurrence) - regionIndexOf(sibling.occurrence) <= 2 &&
    sibling.meaning.parameters.join() === meaning.parameters.join();
  return { ...definition, meaning: meaning.asCase(conditions, isNext ? sibling.meaning : undefined) };
}

/** The names of "let $f$ be", "suppose $f: A \to B$" and "let $x, y \in S$". */
function declarationsIn(occurrence: Occurrence, scopes: Scopes): Introduction[] {
  const { tree } = occurrence.formula;
  if (occurrence.region.display) return [];
  const isTyped = tree.name === ':' || (tree.op === 'relation' && signsOf(tree)[0] === '\\in');
  const subject = isTyped && tree.args.length > 0 ? tree.left : tree;
  const names = (subject.op === 'list' ? subject.args : [subject]).map(mentionIn);
  if (names.includes(undefined) || !isDeclared(occurrence.placed) || refersBack(occurrence.placed)) return [];
  const start = offsetOf(occurrence);
  return names.map((name) => ({ key: keyOfMention(name!), occurrence, from: start, scope: scopes.at(start) }));
}
