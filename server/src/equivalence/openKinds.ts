// A typed formula says nothing of its letters, so it may be a document's product of matrices in other letters.

import type { Pairing } from '../evaluate/pairingTest';
import { withoutTraits, withTraitsOf } from '../formula/letters/marks';
import { standardize } from '../formula/standardize';
import { breadthFirst, type Node } from '../formula/tree';
import { freeVariables, rename } from '../formula/variables';
import { isMatch, type Judgement } from './judgement';
import type { JudgeOptions } from './options';

type Judge = (a: Node, b: Node, options: JudgeOptions) => Judgement;

function variablesAsWritten(tree: Node): string[] {
  const free = freeVariables(tree);
  const symbols = breadthFirst(tree).filter(({ op, name }) => op === 'symbol' && free.includes(name));
  return [...new Set(symbols.sort((a, b) => a.start - b.start).map(({ name }) => name))];
}

/** A renaming under which `open`, which has no traits, equals `known` once each letter has those of its partner. */
export function renamingIntoKinds(
  open: Node,
  known: Node,
  options: JudgeOptions,
  judge: Judge,
): { pairing: Pairing; judgement: Judgement } | undefined {
  const [names, partners] = [variablesAsWritten(open), variablesAsWritten(known)];
  if (names.length !== partners.length) return undefined;
  const asNumbers = judge(open, standardize(withoutTraits(known)), { ...options, matchOnly: true });
  if (!isMatch(asNumbers)) return undefined;
  // Among numbers, the factors of a product can pair up in any order.
  const pairings: Pairing[] = [
    names.map((name, i) => [name, partners[i]!]),
    names.map((name) => [name, asNumbers.renaming?.[name] ?? name]),
  ];
  for (const pairing of pairings.filter((each) => each.some(([from, to]) => from !== to))) {
    const renamed = withTraitsOf(known, rename(open, new Map(pairing)));
    const judgement = judge(standardize(renamed), known, { ...options, matchOnly: true, renaming: false });
    if (isMatch(judgement)) return { pairing, judgement };
  }
  return undefined;
}
