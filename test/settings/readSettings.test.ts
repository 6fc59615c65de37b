import { expect, test } from 'vitest';
import { readSettings } from '../../server/src/settings/readSettings';
import { defaultSettings } from '../../server/src/settings/settings';

const mistakesIn = (values: unknown) => readSettings([{ name: 'eqlens.json', values }]).mistakes;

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
    'eqlens.json: "symbols.vectors" is not a setting. Allowed: functions, constants, matrices.',
  ]);
});

test.each([
  [{ severity: { duplicate: 'loud' } }, /^eqlens.json: "severity.duplicate": .*warning.*off/],
  [{ minSize: 0 }, /"minSize": .*>=1/],
  [{ exclude: 'drafts' }, /"exclude": .*expected array/],
  [{ macros: { '\\two words': 'x' } }, /expected a command/],
  [[], /expected object/],
])('a wrong value is named with what is allowed: %j', (values, message) => {
  expect(mistakesIn(values)).toEqual([expect.stringMatching(message)]);
});

test('a source with a mistake is left out whole', () => {
  const { settings } = readSettings([{ name: 'eqlens.json', values: { minSize: 3, colour: true } }]);
  expect(settings).toEqual(defaultSettings);
});
