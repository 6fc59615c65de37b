import { kindByFont } from '../formula/letters/conventions';
import { isOrdered, type Kind } from '../formula/letters/traits';
import { groupBy } from '../query/lists';
import { kindShownBy, type Sense } from './entry';

/** The kind that its font gives each symbol of one stretch. */
export type FontKinds = ReadonlyMap<string, Kind | undefined>;

/** Underlines and hats mark bounds and estimates as often as vectors and operators. */
const ambiguousMark = /\\underline|^\\hat\{[A-Z]/;

function fontOf({ name }: Sense): string {
  return `${kindByFont(name)} ${ambiguousMark.test(name)}`;
}

function followsConvention(senses: readonly Sense[]): boolean {
  const { name } = senses[0]!;
  const asMatrix = (kind: Kind | undefined): Kind | undefined => (kind === 'operator' ? 'matrix' : kind);
  const usual = asMatrix(kindByFont(name));
  const known = senses.map((sense) => asMatrix(sense.declared?.kind ?? kindShownBy(sense)));
  const agreeing = known.filter((kind) => kind === usual).length;
  const others = known.filter((kind) => kind !== usual && (kind === 'number' || isOrdered(kind))).length;
  return agreeing >= others + Number(ambiguousMark.test(name));
}

function letterOf({ name }: Sense): string {
  return name.replace(/_.*/, '');
}

/** A font means what it usually does, unless most of what is known of the symbols in it says otherwise. */
export function fontKindsAmong(all: readonly Sense[]): FontKinds {
  const senses = all.filter(({ name }) => kindByFont(name));
  const fonts = [...groupBy(senses, fontOf)].filter(([, inFont]) => followsConvention(inFont));
  const usual = new Set(fonts.map(([font]) => font));
  // A label does not change the kind: if the bold alpha is a tensor, so is the effective one.
  const declared =
    usual.size > 0 ? all.filter(({ declared }) => isOrdered(declared?.kind) || declared?.kind === 'tensor') : [];
  const byLetter = new Map(declared.map((sense) => [letterOf(sense), sense.declared!.kind]));
  const kinds = new Map<string, Kind | undefined>();
  for (const sense of senses) {
    if (kinds.has(sense.name)) continue;
    kinds.set(
      sense.name,
      usual.has(fontOf(sense)) ? (byLetter.get(letterOf(sense)) ?? kindByFont(sense.name)) : undefined,
    );
  }
  return kinds;
}
