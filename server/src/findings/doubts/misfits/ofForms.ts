import type { Flaw } from '../../../checks/forms/flaw';
import { censusIn } from '../../../checks/letters/census';
import { greekLetters } from '../../../formula/notation/symbols';
import { sidesOf } from '../../../formula/parts';
import { sourceOf, type Occurrence } from '../../../workspace/occurrence';
import { doubtsByKind, type Doubt } from '../doubt';

/** So many like it are the author's way of writing, unless the sound form is far commoner. */
const leastForHabit = 3;
const outnumbering = 4;

/** Whether the words after a formula that ends in a sign cannot be the operand of that sign. */
function isLeftOpen({ placed, region }: Occurrence): boolean {
  const { gaps } = placed.within.paragraph;
  if (region.display)
    return (
      /[.,;]\s*(?:\\(?:label|tag)\{[^}]*\}\s*)?$/.test(region.source) && !/\\(?:[,;.]|right\.)\s*$/.test(region.source)
    );
  return /^\s*(?:[,.;](?:\s|$)|(?:and|or|is|are|for|with|where)\b)/.test(gaps[placed.index + 1]!);
}

export const doubtsOfForms: readonly Doubt<'form'>[] = [
  ...doubtsByKind<'form', Flaw['sort']>(
    {
      sign: 'two signs may be one of the author’s own',
      operand: 'a sign may be a mark on what stands before it',
      argument: 'a function may be named without its argument',
      differential: 'the measure may be understood, or written in another way',
    },
    ({ flaw }) => flaw.sort,
  ),
  ['the file does it more than once', ({ habit, flaw }) => flaw.sort === 'differential' && (habit?.flawed ?? 0) > 1],
  [
    'the file often writes it so',
    ({ habit, flaw }) =>
      habit !== undefined &&
      flaw.sort !== 'script' &&
      habit.flawed >= leastForHabit &&
      habit.sound < outnumbering * habit.flawed,
    'telling',
  ],
  ['the file has no such subscript', ({ flaw, habit }) => flaw.sort === 'script' && habit!.sound === 0, 'telling'],
  [
    'it may be a product of its letters',
    ({ flaw, habit, snapshot, occurrence }) => {
      if (flaw.sort !== 'macro') return false;
      const census = censusIn(snapshot, occurrence.document);
      const letters = [...sourceOf(occurrence, flaw.span)];
      // The base of an exponential is a constant, which the census does not count.
      const isRaised = sourceOf(occurrence, { start: flaw.span.end, end: flaw.span.end + 1 }) === '^';
      const standsElsewhere = (letter: string): boolean =>
        (letter === 'e' && isRaised) ||
        census.byName.get(letter)?.some((each) => each.occurrence !== occurrence && each.mention.role !== 'below') ===
          true;
      // A product is seldom a whole side, and as seldom the name of a macro that is used all the time.
      const isSide = sidesOf(occurrence.formula.tree).some(
        ({ start, end }) => start === flaw.span.start && end === flaw.span.end,
      );
      const isLikelierMacro =
        isSide && !greekLetters.has(flaw.habit!) && habit!.flawed === 1 && habit!.sound >= 2 * outnumbering;
      return habit!.sound < outnumbering * habit!.flawed || (letters.every(standsElsewhere) && !isLikelierMacro);
    },
    'telling',
  ],
  [
    'the text may go on with its operand',
    ({ flaw, occurrence }) => flaw.sort === 'last sign' && !isLeftOpen(occurrence),
    'telling',
  ],
];
