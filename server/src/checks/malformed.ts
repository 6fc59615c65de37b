import type { Formula } from '../formula/formula';
import type { Check } from './check';
import type { Flaw } from './forms/flaw';
import { habitsAmong, workmanshipOf } from './forms/workmanship';
import { hasUndefinedCommand } from './letters/line';
import { retyping } from './letters/retyping';

/** A flaw may itself keep a formula from being understood. Nothing else may. */
function isReadButFor({ sort }: Flaw, { status, problem = '', tree }: Formula): boolean {
  const explains =
    sort === 'braces'
      ? /bracket|two numbers|operand|nothing to act on/
      : /^(?:sign|operand|last sign)$/.test(sort)
        ? /operand|out of place/
        : undefined;
  return (status === 'understood' || explains?.test(problem) === true) && !hasUndefinedCommand(tree);
}

export const malformed: Check<'malformed'> = {
  code: 'malformed',
  severity: 'warning',
  says: 'An operator is doubled or has no operand, or a differential, backslash or brace is lost.',
  explanation:
    'A formula has a doubled operator, an operator or function with nothing to act on, an integral with no differential or with two, or a lost backslash or brace that changes what it prints. What a file writes throughout is taken as meant.',
  *inDocument(snapshot, document) {
    const occurrences = snapshot.occurrencesIn(document);
    let habitOf: ReturnType<typeof habitsAmong> | undefined;
    for (const occurrence of occurrences) {
      const { formula, formulas, placed } = occurrence;
      for (const flaw of snapshot.attempt(occurrence, () => workmanshipOf(placed.syntax).flaws) ?? []) {
        const { span, message, mended } = flaw;
        const owner = formulas.findLast(({ start }) => start <= span.start) ?? formulas[0];
        if (owner !== formula || !isReadButFor(flaw, formula)) continue;
        const habit = flaw.habit === undefined ? undefined : (habitOf ??= habitsAmong(occurrences))(flaw.habit);
        yield {
          occurrence,
          span,
          evidence: 'syntax',
          related: [],
          misfit: { of: 'form', flaw, habit },
          describe: () => ({ message, fix: mended === undefined ? undefined : retyping(occurrence, span, mended) }),
        };
      }
    }
  },
};
