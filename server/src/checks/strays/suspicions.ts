import { misfitLimits } from '../../settings/limits/misfits';
import { respelled } from '../../workspace/spelling';
import type { Sighting } from '../letters/census';
import { relettering, retyping, spanOfLetter, spells, typed, typedLetter } from '../letters/retyping';
import type { Related, SourceFix, Suspicion } from '../suspicion';
import type { OddLimit } from './limits';
import type { Stray } from './rivals';
import type { MisplacedScript } from './scripts';
import type { BrokenPattern } from './sisters';

function timesIn(count: number): string {
  return count === 1 ? 'once' : count === 2 ? 'twice' : `${count} times`;
}

function relatedTo(places: readonly Sighting[], message: string): Related[] {
  const once = [
    ...new Map(places.map((place) => [place.occurrence, place] as const).toReversed()).values(),
  ].toReversed();
  return once
    .slice(0, misfitLimits.relatedPlaces)
    .map(({ occurrence, mention }) => ({ occurrence, span: mention.whole, message }));
}

/** The other letter takes the place of this one and keeps its indices. Another label or subscript comes whole. */
function replacementOf({ sighting: { occurrence, mention }, rivals }: Stray): {
  own: string;
  other: string;
  fix: SourceFix | undefined;
} {
  const [rival] = rivals as [Sighting];
  if (mention.letter !== rival.mention.letter && (mention.name.endsWith('_') || mention.name === mention.letter)) {
    const other = typedLetter(rival.occurrence, rival.mention);
    return { own: typedLetter(occurrence, mention), other, fix: relettering(occurrence, mention, other) };
  }
  const other = typed(rival.occurrence, rival.mention.whole);
  const fix = spells(occurrence, mention.whole, mention.whole) ? retyping(occurrence, mention.whole, other) : undefined;
  return { own: typed(occurrence, mention.whole), other, fix };
}

export function suspicionOfStray(stray: Stray): Suspicion {
  const {
    sighting: { occurrence, mention },
    rivals,
    isOnly,
    isClear,
    difference,
    alike,
    others,
    fitsAlone,
  } = stray;
  return {
    occurrence,
    span: mention.whole,
    evidence: 'syntax',
    related: relatedTo(rivals, 'The usual symbol'),
    misfit: { of: 'stray', stray },
    describe() {
      const { own, other, fix } = replacementOf(stray);
      const rarity =
        others === 0
          ? `${own} stands ${isOnly ? 'nowhere else in this file' : 'nowhere else near here'}`
          : `${own} is rare here`;
      if (fitsAlone)
        return {
          message: `${rarity}, and the text does not say what it is. Only ${other} has the size or the dimension that is needed here.`,
          fix,
        };
      if (!isClear && (difference === 'letter' || difference === 'subscript'))
        return {
          message: `${rarity}, and the text does not say what it is. A like formula has ${other} in its place.`,
        };
      const inLikePlaces = alike > 0 && alike < rivals.length ? `, ${timesIn(alike)} in a like place` : '';
      return {
        message: `${rarity}. The formulas around it have ${other} ${timesIn(rivals.length)}${inLikePlaces}.`,
        fix,
      };
    },
  };
}

export function suspicionOfScript({ odd, usual }: MisplacedScript): Suspicion {
  const {
    sighting: { occurrence, mention },
    position,
    script,
  } = odd;
  const letter = spanOfLetter(occurrence, mention);
  const written =
    letter && /^\s*(?:\\[,!])?[_^]?(?:\{\s*\w\s*\}|\w)/.exec(occurrence.region.source.slice(letter.end))?.[0];
  const span = written ? { start: letter.start, end: letter.end + written.length } : mention.whole;
  const mark = usual[0]!.position;
  return {
    occurrence,
    span,
    evidence: 'syntax',
    related: relatedTo(
      usual.map(({ sighting }) => sighting),
      'The usual way',
    ),
    misfit: { of: 'plain' },
    describe() {
      const other = typedLetter(occurrence, mention) + (mark === '^(' ? `^{(${script})}` : mark + script);
      const how = position === '' ? 'on the line' : position === '_' ? 'below' : 'without brackets';
      const message = `The ${script} stands ${how} here. The formulas around it have ${other} ${timesIn(usual.length)}.`;
      return { message, fix: written ? retyping(occurrence, span, other) : undefined };
    },
  };
}

export function suspicionOfPattern(pattern: BrokenPattern): Suspicion {
  const {
    sister: { occurrence },
    mention,
    meant,
    model,
    kept,
  } = pattern;
  return {
    occurrence,
    span: spanOfLetter(occurrence, mention) ?? mention.node,
    evidence: 'syntax',
    related: [{ occurrence: model.occurrence, span: model.node, message: 'The like formula' }],
    misfit: { of: 'pattern', pattern },
    describe() {
      const [own, other] = [typedLetter(occurrence, mention), respelled(meant, [occurrence])];
      const message = `This has ${other} in ${kept} places where a like formula has ${own}, but here ${own} was not changed.`;
      return { message, fix: relettering(occurrence, mention, other) };
    },
  };
}

export function suspicionOfLimit({ sighting: { occurrence, mention }, usual }: OddLimit): Suspicion {
  return {
    occurrence,
    span: mention.whole,
    evidence: 'syntax',
    related: relatedTo(usual, 'The usual limit'),
    misfit: { of: 'plain' },
    describe() {
      const [own, other] = [typedLetter(occurrence, mention), typedLetter(usual[0]!.occurrence, usual[0]!.mention)];
      return {
        message: `No like sum near here runs to ${own}. ${usual.length} others run to ${other}.`,
        fix: relettering(occurrence, mention, other),
      };
    },
  };
}
