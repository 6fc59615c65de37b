import { countWhile } from '../query/lists';
import { scopesOf } from '../symbols/scopes';
import { inStretch } from '../symbols/stretch';
import { lookBack, type LookBack } from '../workspace/lookBack';
import { offsetOf, type Occurrence } from '../workspace/occurrence';
import { equationsOf, givesNumber } from './equation';
import { labelsIn } from './labels';
import { ledgerOf, type Ledger, type Role } from './ledger';

// What earlier files leave for later ones: the last formula that gives a stem or has it, and the one with a label.

function digestOf({ formula, placed, document }: Occurrence): unknown[] {
  return [formula, placed.within.paragraph, document.path];
}

export const earlierLabels = lookBack<readonly [label: string, formulas: readonly Occurrence[]]>({
  itemsIn(snapshot, stretch) {
    const startOf = ([, [first]]: [string, readonly Occurrence[]]): number => offsetOf(first!);
    const labels = [...labelsIn(snapshot.occurrencesIn(stretch.document))].sort((a, b) => startOf(a) - startOf(b));
    return inStretch(stretch, labels, startOf);
  },
  keyOf: ([label]) => label,
  digest: ([, [first]]) => digestOf(first!),
});

/** The positions of a stretch in the ledger of its document, for one role. */
interface Range {
  readonly ledger: Ledger;
  readonly role: Role;
  readonly from: number;
  readonly to: number;
}

/** The last formula of a stretch for one stem. It is looked for only when a later file asks. */
class Legacy {
  #occurrence: Occurrence | null | undefined;

  constructor(
    readonly stem: string,
    private readonly range: Range,
  ) {}

  get occurrence(): Occurrence | undefined {
    if (this.#occurrence === undefined) {
      const { ledger, role, from, to } = this.range;
      let found: Occurrence | null = null;
      if (role === 'gives' || ledger.isRare(this.stem))
        ledger.goBack(role, this.stem, to, (other, at) => {
          if (at >= from && lasts(other)) found = other;
          return at > from && !found;
        });
      this.#occurrence = found;
    }
    return this.#occurrence ?? undefined;
  }
}

function lasts(occurrence: Occurrence): boolean {
  const { document, region, formula } = occurrence;
  return !scopesOf(document).at(offsetOf(occurrence)) && (region.display || !equationsOf(formula).some(givesNumber));
}

function legaciesIn(role: Role): LookBack<Legacy> {
  return lookBack<Legacy>({
    itemsIn(snapshot, { document, start, end }) {
      const all = snapshot.occurrencesIn(document);
      const before = (limit: number): number => countWhile(all, (other) => offsetOf(other) < limit);
      const range = { ledger: ledgerOf(all), role, from: before(start), to: before(end) };
      return range.ledger.stemsBetween(role, range.from, range.to).map((stem) => new Legacy(stem, range));
    },
    keyOf: ({ stem }) => stem,
    isVoid: ({ occurrence }) => !occurrence,
    digest: ({ occurrence }) => digestOf(occurrence!),
  });
}

export const earlierStems: Readonly<Record<Role, LookBack<Legacy>>> = {
  gives: legaciesIn('gives'),
  has: legaciesIn('has'),
};
