import { listInWords } from '../../claims/steps/overlooked';
import { moveOf } from '../../derivations/argument';
import type { Followed } from '../../derivations/followed';
import { placesOf, takenInWords } from '../../derivations/wording';
import { respelled } from '../../workspace/spelling';
import { nameOf } from './naming';

/** "from eq:a (line 3) and the formula at line 7, by substituting", of an assertion that follows. */
export function derivationInWords({ derivation: { argument, isAsNumbers }, around }: Followed): string {
  const { occurrence } = around.inForce;
  const premises = placesOf(argument!, around);
  const move = moveOf(argument!);
  const names = listInWords(premises.map((premise) => nameOf(premise, occurrence)));
  const clauses = [
    move === 'restating'
      ? `it restates ${names}`
      : move === 'putting it in'
        ? `it satisfies ${names}`
        : `from ${names}, by ${move}`,
    respelled(takenInWords(argument!, false), [occurrence, ...premises]),
    isAsNumbers && 'if its factors commute',
  ];
  return clauses.filter(Boolean).join(', ');
}
