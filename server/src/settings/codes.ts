export const severities = ['error', 'warning', 'information', 'hint'] as const;
export type Severity = (typeof severities)[number];

/** Every kind of finding, with its default severity and what it says. */
export const findingKinds = {
  duplicate: { severity: 'information', says: 'This restates an earlier formula.' },
  equivalent: { severity: 'information', says: 'This is an earlier formula in another form, or in other letters.' },
  'near-miss': {
    severity: 'information',
    says: 'This is an earlier formula but for one sign, constant, exponent or letter.',
  },
  'wrong-step': { severity: 'warning', says: 'This does not equal the expression before it.' },
  unbalanced: { severity: 'warning', says: 'A bracket has no partner.' },
  conflict: { severity: 'warning', says: 'This contradicts what the document states elsewhere.' },
} as const satisfies Record<string, { severity: Severity; says: string }>;

export type Code = keyof typeof findingKinds;
export const codes = Object.keys(findingKinds) as Code[];

export function isCode(word: string): word is Code {
  return Object.hasOwn(findingKinds, word);
}
