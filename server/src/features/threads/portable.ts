// A review as plain data. Every thread reads the same formulas, so their positions stand for them.

import type { Related, Rival } from '../../checks/suspicion';
import type { ClaimReport } from '../../findings/claimReports';
import type { Observation, Opinion } from '../../findings/judge';
import type { Review } from '../../findings/review';
import type { StepReport } from '../../findings/stepReports';
import { blank } from '../../formula/build';
import type { Span } from '../../tex/token';
import { positionAmong, type Occurrence } from '../../workspace/occurrence';
import type { Snapshot } from '../../workspace/snapshot';

type Address = readonly [path: string, position: number];

/** A side of a formula is told by its identity, and so is sent as its position. Any other part is just a span. */
type Side = number | Span;

/** The same, with other values for some fields. */
type With<Item, Fields> = Omit<Item, keyof Fields> & Fields;

type Placed<Item> = With<Item, { readonly occurrence: Address }>;
type Sided<Item> = With<Item, { readonly left: number; readonly right: number }>;

type PortableOpinion = With<
  Placed<Opinion>,
  {
    readonly outcome: string | With<Placed<Observation>, { readonly related: readonly Placed<Related>[] }>;
    readonly link?: { readonly left: Side; readonly right: Side; readonly isApproximate: boolean };
    readonly side?: Side;
    readonly rivals?: readonly With<Placed<Rival>, { readonly span: Side }>[];
  }
>;

type PortableClaim = With<Sided<ClaimReport>, { readonly premises?: readonly Address[] }>;

export interface PortableReview {
  readonly opinions: readonly PortableOpinion[];
  readonly steps: readonly (readonly [Address, readonly Sided<StepReport>[]])[];
  readonly claims: readonly (readonly [Address, readonly PortableClaim[]])[];
}

/** A span may be a whole tree. */
function bare({ start, end }: Span): Span {
  return { start, end };
}

export function portable(snapshot: Snapshot, { opinions, steps, claims }: Review): PortableReview {
  const addressOf = (occurrence: Occurrence): Address => [
    occurrence.document.path,
    positionAmong(snapshot.occurrencesIn(occurrence.document), occurrence),
  ];
  const positionOf = ({ formula }: Occurrence, side: Span): number =>
    formula.tree.args.findIndex((arg) => arg === side);
  const sideOf = (occurrence: Occurrence, side: Span): Side =>
    positionOf(occurrence, side) < 0 ? bare(side) : positionOf(occurrence, side);
  const placed = <Item extends Pick<Related, 'occurrence' | 'span'>>(item: Item): Placed<Item> => ({
    ...item,
    occurrence: addressOf(item.occurrence),
    span: item.span && bare(item.span),
  });
  const sided = <Item extends StepReport | ClaimReport>(at: Occurrence, item: Item): Sided<Item> => ({
    ...item,
    left: positionOf(at, item.left),
    right: positionOf(at, item.right),
  });
  return {
    opinions: opinions.map(({ occurrence, outcome, link, side, rivals, ...rest }) => ({
      ...rest,
      occurrence: addressOf(occurrence),
      outcome:
        typeof outcome === 'string'
          ? outcome
          : {
              ...placed(outcome),
              related: outcome.related.map(placed),
            },
      link: link && {
        left: sideOf(occurrence, link.left),
        right: sideOf(occurrence, link.right),
        isApproximate: link.isApproximate,
      },
      side: side && sideOf(occurrence, side),
      rivals: rivals?.map((rival) => ({ ...placed(rival), span: sideOf(rival.occurrence, rival.span) })),
    })),
    steps: Array.from(steps, ([at, reports]) => [addressOf(at), reports.map((report) => sided(at, report))]),
    claims: Array.from(claims, ([at, reports]) => [
      addressOf(at),
      reports.map((report) => ({ ...sided(at, report), premises: report.premises?.map(addressOf) })),
    ]),
  };
}

function occurrenceIn(snapshot: Snapshot, [path, position]: Address): Occurrence {
  return snapshot.occurrencesIn(snapshot.document(path)!)[position]!;
}

/** The formulas whose sides an opinion may be about. */
export function disputedIn(
  snapshot: Snapshot,
  own: readonly Opinion[],
  reviews: readonly PortableReview[],
): Set<Occurrence> {
  const places = [...own, ...reviews.flatMap(({ opinions }) => opinions)].flatMap((opinion) => {
    const { occurrence, link, side, disagreesWith, rivals = [] } = opinion;
    return [...((link ?? side ?? disagreesWith) ? [occurrence] : []), ...rivals.map((rival) => rival.occurrence)];
  });
  return new Set(places.map((place) => ('formula' in place ? place : occurrenceIn(snapshot, place))));
}

const noSides = { left: blank, right: blank };

/** The review that `portable` was given, about the formulas of this snapshot. Only the `disputed` need their trees. */
export function adopted(
  snapshot: Snapshot,
  { opinions, steps, claims }: PortableReview,
  disputed?: ReadonlySet<Occurrence>,
): Review {
  const occurrenceAt = (address: Address): Occurrence => occurrenceIn(snapshot, address);
  const sideAt = (address: Address, side: Side): Span =>
    typeof side === 'number' ? occurrenceAt(address).formula.tree.args[side]! : side;
  const sidesAt = (address: Address, { left, right }: Sided<object>): Pick<StepReport, 'left' | 'right'> => {
    if (disputed && !disputed.has(occurrenceAt(address))) return noSides;
    const { args } = occurrenceAt(address).formula.tree;
    return { left: args[left]!, right: args[right]! };
  };
  return {
    opinions: opinions.map(({ occurrence, outcome, link, side, rivals, ...rest }) => ({
      ...rest,
      occurrence: occurrenceAt(occurrence),
      outcome:
        typeof outcome === 'string'
          ? outcome
          : {
              ...outcome,
              occurrence: occurrenceAt(outcome.occurrence),
              related: outcome.related.map((other) => ({ ...other, occurrence: occurrenceAt(other.occurrence) })),
            },
      link: link && { ...link, left: sideAt(occurrence, link.left), right: sideAt(occurrence, link.right) },
      side: side === undefined ? undefined : sideAt(occurrence, side),
      rivals: rivals?.map((rival) => ({
        ...rival,
        occurrence: occurrenceAt(rival.occurrence),
        span: sideAt(rival.occurrence, rival.span),
      })),
    })),
    steps: new Map(
      steps.map(([at, reports]) => [
        occurrenceAt(at),
        reports.map((report) => ({ ...report, ...sidesAt(at, report) })),
      ]),
    ),
    claims: new Map(
      claims.map(([at, reports]) => [
        occurrenceAt(at),
        reports.map((report) => ({ ...report, ...sidesAt(at, report), premises: report.premises?.map(occurrenceAt) })),
      ]),
    ),
  };
}
