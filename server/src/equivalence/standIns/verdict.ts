import { treeHash } from '../../formula/hash';
import { standardize } from '../../formula/standardize';
import type { Node } from '../../formula/tree';
import { rename } from '../../formula/variables';
import { renamedBy, reversed, type Judgement } from '../judgement';
import type { JudgeOptions } from '../options';
import { changesMeaning } from '../renaming';
import { matchByStandIns, type StandInMatch } from './match';

type Judge = (a: Node, b: Node, options: JudgeOptions) => Judgement;

/**
 * A match that stand-ins find where full evaluation found none. That knows more of domains and of matrices, so it may
 * still refute the pairing.
 */
export function byStandIns(a: Node, b: Node, options: JudgeOptions, judge: Judge): Judgement | undefined {
  if (treeHash(a) > treeHash(b)) {
    const judgement = byStandIns(b, a, options, judge);
    return judgement && reversed(judgement);
  }
  const accepts = ({ symbols }: StandInMatch): boolean => {
    if (!symbols) return true;
    if (changesMeaning(a, b, symbols)) return false;
    const renamed = standardize(rename(a, new Map(symbols)));
    return (
      judge(renamed, b, { ...options, renaming: false, matchOnly: false, unexplained: true }).verdict !== 'different'
    );
  };
  const match = matchByStandIns(a, b, { hints: options.hints, accepts });
  return match && renamedBy(match.pairing, 'numeric');
}
