import { groupBy } from '../../query/lists';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Census, Sighting } from '../letters/census';
import { isReadWhole } from '../letters/line';

// A script that is set in another way than usual: `d1` among `d_1`, `U_j` among `U^j`, `f^n` among `f^{(n)}`.

/** On the line, below, above, or above in brackets. */
type Position = '' | '_' | '^' | '^(';

export interface Scripted {
  readonly sighting: Sighting;
  readonly position: Position;
  readonly script: string;
}

export interface MisplacedScript {
  readonly odd: Scripted;
  readonly usual: readonly Scripted[];
}

/** The usual way must be so many times as common. */
const outnumbering = 3;

function scriptedAt(sighting: Sighting): Scripted | undefined {
  const {
    line: { glyphs },
    mention,
    occurrence,
  } = sighting;
  if (mention.inLabel !== undefined || mention.role === 'below') return undefined;
  const [mark = '', script = '', closer] = [glyphs[mention.at + 1], glyphs[mention.at + 2], glyphs[mention.at + 3]];
  if (mark === '_' || mark === '^' || mark === '^(')
    return closer === '}' && /^\w$/.test(script) ? { sighting, position: mark, script } : undefined;
  const isJoined = /^\w$/.test(mark) && occurrence.region.source[mention.node.end] === mark && !/^[_^]/.test(script);
  return isJoined ? { sighting, position: '', script: mark } : undefined;
}

/** Whether the odd way can mean nothing where it stands. `nearby` has the same letter with any script. */
function isMeaningless(
  census: Census,
  { sighting, position, script }: Scripted,
  usual: Position,
  like: readonly Scripted[],
): boolean {
  const { mention, rank, line } = sighting;
  const nearby = (name: string): Sighting[] => census.around(rank, misfitLimits.reach, name);
  if (position === '') {
    // Neither of the two is a factor anywhere else.
    const isInPair = (each: Sighting, offset: number): boolean =>
      like.some((other) => other.sighting.line === each.line && other.sighting.mention.at === each.mention.at - offset);
    const isFactor = (name: string, offset: number): boolean =>
      nearby(name).some(
        (each) => each.mention.role !== 'below' && each.mention.role !== 'above' && !isInPair(each, offset),
      );
    return (
      usual === '_' &&
      (/\d/.test(script) ? !isFactor(mention.letter, 0) || mention.letter === 'd' : !isFactor(script, 1))
    );
  }
  if (/\d/.test(script) || like.length > 2) return false;
  if (position === '^') return usual === '^(' && line.glyphs[mention.at + 4] === '(';
  // Above a letter that never stands bare, it is a label and no power.
  const isLabel = nearby(mention.letter).every(({ line: { glyphs }, mention: { at } }) => glyphs[at + 1] === '^');
  return position === '_' && usual === '^' && isLabel && nearby(mention.name).length === like.length;
}

export function* misplacedScriptsIn(census: Census): Iterable<MisplacedScript> {
  const all = census.all.flatMap((sighting) => scriptedAt(sighting) ?? []);
  for (const places of groupBy(all, ({ sighting, script }) => `${sighting.mention.letter} ${script}`).values()) {
    const [usual, ...rest] = [...groupBy(places, ({ position }) => position).values()].sort(
      (a, b) => b.length - a.length,
    );
    for (const like of rest) {
      if (usual!.length < outnumbering * like.length) continue;
      for (const odd of like) {
        const near = usual!.filter(({ sighting }) => Math.abs(sighting.rank - odd.sighting.rank) <= misfitLimits.reach);
        if (
          near.length >= outnumbering &&
          isReadWhole(odd.sighting.occurrence.formula) &&
          isMeaningless(census, odd, near[0]!.position, like)
        )
          yield { odd, usual: near };
      }
    }
  }
}
