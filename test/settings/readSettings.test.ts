import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSettings } from '../../server/src/project/readSettings';
import { defaultSettings, settingsSchema } from '../../server/src/project/settingsSchema';

const mistakesIn = (values: unknown) =>
  readSettings([{ name: 'eqlens.json', values }]).mistakes.map(({ message }) => message);

test('a later source wins key by key, and keeps what it leaves out', () => {
  const { settings } = readSettings([
    { name: 'editor', values: { minSize: 4, severity: { duplicate: 'off', conflict: 'error' } } },
    { name: 'eqlens.json', values: { severity: { duplicate: 'hint' } } },
  ]);
  expect(settings.minSize).toBe(4);
  expect(settings.severity).toMatchObject({ duplicate: 'hint', conflict: 'error', 'wrong-step': 'warning' });
});

test('an unknown key is named with the keys that are allowed there', () => {
  expect(mistakesIn({ symbols: { vectors: [] } })).toEqual([
    '"symbols.vectors" is not a setting. Allowed: functions, constants, matrices, declarations.',
  ]);
});

test.each([
  [{ severity: { duplicate: 'loud' } }, /^"severity.duplicate": .*warning.*off/],
  [{ minSize: 0 }, /"minSize": .*>=1/],
  [{ exclude: 'drafts' }, /"exclude": .*expected array/],
  [{ macros: { '\\two words': 'x' } }, /expected a command/],
  [[], /expected object/],
])('a wrong value is named with what is allowed: %j', (values, message) => {
  expect(mistakesIn(values)).toEqual([expect.stringMatching(message)]);
});

test('a mistake costs its own value alone, however deep it lies', () => {
  const values = {
    minSize: 3,
    colour: true,
    model: 'no',
    exclude: ['old/', 7, '', 'drafts/'],
    macros: { '\\two words': 'x', '\\R': 'y', '\\Z': 1 },
    severity: { duplicate: 'loud', conflict: 'off', typo: 'off' },
  };
  const { settings, mistakes } = readSettings([{ name: 'eqlens.json', values }]);
  expect(mistakes).toHaveLength(8);
  expect(settings).toEqual({
    ...defaultSettings,
    minSize: 3,
    exclude: ['old/', 'drafts/'],
    macros: { '\\R': 'y' },
    severity: { ...defaultSettings.severity, conflict: 'off' },
  });
});

test('the earlier source holds where the later one has a mistake', () => {
  const sources = [4, 'four'].map((minSize) => ({ name: 'source', values: { minSize } }));
  expect(readSettings(sources).settings.minSize).toBe(4);
});

test('any JSON gives settings', () => {
  const known = fc.dictionary(fc.constantFrom(...Object.keys(defaultSettings), '__proto__'), fc.jsonValue());
  const property = fc.property(fc.oneof(known, fc.jsonValue()), (values) => {
    const { settings } = readSettings([{ name: 'eqlens.json', values: JSON.parse(JSON.stringify(values)) }]);
    expect(settingsSchema.safeParse(settings).success).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('the example in the description of macros can be typed as it stands', () => {
  const [, name, body] = /such as (\S+) for (.+?)\. /.exec(settingsSchema.shape.macros.description) ?? [];
  expect(readSettings([{ name: 'editor', values: { macros: { [name]: body } } }]).settings.macros).toEqual({
    '\\half': '\\frac{#1}{2}',
  });
});
