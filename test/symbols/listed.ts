import { symbolsIn } from '../../server/src/features/symbols';
import { open, reportOn, type Fixture } from '../fixture';

export async function listed(fixture: Fixture) {
  return symbolsIn((await open(fixture)).snapshot);
}

/** The entries of a symbol, one for each meaning. */
export async function entriesOf(latex: string, fixture: Fixture) {
  return (await listed(fixture)).filter((symbol) => symbol.latex === latex);
}

/** The state of the last step, with its reason if it is verified on one. */
export async function lastStepIn(fixture: Fixture) {
  const { state, reason } = [...(await reportOn(fixture)).steps.values()].flat().at(-1)!;
  return state === 'verified' && reason ? `verified ${reason}` : state;
}
