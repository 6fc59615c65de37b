import type { Misquote } from '../../checks/standard/misquote';
import { PlacedFormula } from '../../claims/claim';
import { isIdentityUnder } from '../../claims/steps/agreement';
import { followedAt } from '../../derivations/followed';
import { contains, type Node } from '../../formula/tree';

import { variationsAround } from '../../paragraphs/variations';
import { areProportional } from '../../recognition/shapes/value';
import type { Case, Doubt } from '../doubts/doubt';

/** Whether a neighbouring side, or the equations before it, bear out the side as it is written. */
function isShown({ snapshot, occurrence, misquote }: Case<'standard'>): boolean {
  const here = new PlacedFormula(snapshot, occurrence);
  const holds = ({ left, right }: { left: Node; right: Node }): boolean => [left, right].includes(misquote.repair.side);
  return (
    here.claims.some((claim) => holds(claim.link) && claim.step.outcome === 'verified') ||
    followedAt(here).some(({ derivation: { argument } }) => argument && holds(argument.claim))
  );
}

/** An entry that is an expression does not say what stands on the left. Arithmetic there may make up for a factor. */
function isMultiple({ occurrence: { formula }, misquote: { match, repair, isNamed } }: Case<'standard'>): boolean {
  const { reader, sign } = match.piece;
  const isPlain = isNamed && formula.tree.op === 'relation' && !/^(?:neg|mul|div|add|pow)$/.test(formula.tree.left.op);
  const isNegated = formula.tree.op === 'relation' && formula.tree.left.op === 'neg' && repair.edit.kind === 'sign';
  return (
    sign === undefined &&
    !isPlain &&
    (isNegated || areProportional(reader.read(repair.side), reader.read(repair.repaired)))
  );
}

/** A factor or a constant that the text leaves open cannot make up for other terms in a series. */
function changesTerms({ match, repair: { side, edit, repaired } }: Misquote): boolean {
  const { read } = match.piece.reader;
  const isInSeries = contains(
    side,
    (node) => node.op === 'series' && contains(node.body, (part) => part === edit.node),
  );
  return isInSeries && !areProportional(read(side), read(repaired));
}

export const dismissalsOfMisquotes: readonly Doubt<'standard'>[] = [
  [
    'the text calls it a variant or an approximation',
    ({ occurrence, misquote }) => {
      const { entry, convention } = misquote.match.pattern.form;
      const names = [entry.name, convention, ...(entry.aliases ?? [])].join().toLowerCase();
      return variationsAround(occurrence.placed).some(
        (word) => !names.includes(word) && !(word === 'up to' && changesTerms(misquote)),
      );
    },
  ],
  ['it may be meant as a multiple of the standard formula', isMultiple],
  ['the edit changes no value', ({ misquote: { repair } }) => isIdentityUnder(repair.side, repair.repaired, {})],
  ['it holds as it stands', isShown],
  [
    'it is an equation to be solved',
    ({ snapshot, occurrence, misquote: { match, isNamed } }) =>
      !isNamed &&
      match.piece.sign !== undefined &&
      new PlacedFormula(snapshot, occurrence).claims.some(({ kind }) => kind === 'equation' || kind === 'hypothesis'),
  ],
];
