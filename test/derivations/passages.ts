import { derivationGraph } from '../../server/src/features/derivations';
import type { Finding } from '../../server/src/findings/finding';
import { applyEdits, reportOn, type Fixture } from '../fixture';

const choice = /«([^|»]*)\|([^»]*)»/g;

/** A passage with the first of each «right|wrong», or with the second. */
export const sound = (text: string) => text.replace(choice, '$1');
export const slipped = (text: string) => text.replace(choice, '$2');

/** The findings that are shown as faults. */
export async function alarmsIn(fixture: Fixture) {
  return (await reportOn(fixture)).findings.filter(({ code }) => code !== 'duplicate' && code !== 'equivalent');
}

export function repaired(text: string, { fix }: Finding) {
  return applyEdits(text, fix!.edits);
}

export async function graphOf(fixture: Fixture) {
  return derivationGraph(await reportOn(fixture));
}

export async function lastClaim(fixture: Fixture) {
  return (await graphOf(fixture)).findLast(({ claims }) => claims.length > 0)!.claims.at(-1)!;
}
