export const severities = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof severities)[number];

/** Every kind of finding, with its default severity, what it says, and what that means to one who has not read the manual. */
export const findingKinds = {
  duplicate: {
    severity: 'information',
    says: 'This restates an earlier formula.',
    explanation:
      'A display is an earlier one again, but for macros, spacing, brackets and the order of what commutes. A reference to the first keeps the two from drifting apart.',
  },
  equivalent: {
    severity: 'information',
    says: 'This is an earlier formula in another form, or in other letters.',
    explanation:
      'A display is an earlier one rewritten, or with its letters renamed. The message says how that was checked. It may be meant, or be a result that was derived twice.',
  },
  'near-miss': {
    severity: 'information',
    says: 'This is an earlier formula but for one sign, constant, exponent or letter.',
    explanation:
      'Two displays differ in one sign, number or letter, and are not equal at the values in the message. One of them may have been copied wrongly.',
  },
  'wrong-step': {
    severity: 'warning',
    says: 'This does not equal the expression before it.',
    explanation:
      'The two sides of an equals sign in a derivation differ at the values in the message, and either one small edit makes them equal or they are plain arithmetic.',
  },
  unbalanced: {
    severity: 'warning',
    says: 'A bracket has no partner.',
    explanation:
      'A bracket in a formula is never closed, or closes nothing. Half-open intervals, bras and kets, and brackets that close in a later row are not reported.',
  },
  conflict: {
    severity: 'warning',
    says: 'This contradicts what the document states elsewhere.',
    explanation:
      'A stated derivative, value or answer disagrees with the definitions or results in force at its place. The related places are those that it contradicts.',
  },
} as const satisfies Record<string, { severity: Severity; says: string; explanation: string }>;

export type Code = keyof typeof findingKinds;
export const codes = Object.keys(findingKinds) as Code[];

export function isCode(word: string): word is Code {
  return Object.hasOwn(findingKinds, word);
}
