import { expect, test } from 'vitest';
import { shippedLibrary } from '../../server/src/library/library';
import { entriesNamed, entriesPartlyNamed, namesLike, withArticle } from '../../server/src/library/names';

const { entries } = shippedLibrary;
const namesOf = (found: typeof entries) => found.map(({ name }) => name);

test.each([
  ['normal density', 'normal density'],
  ['  The NORMAL  density ', 'normal density'],
  ['bell curve', 'normal density'],
  ['Bayes’s rule', "Bayes' rule"],
  ['bayes rule', "Bayes' rule"],
  ['snells law', "Snell's law"],
  ['Navier--Stokes equations', 'Navier-Stokes equation'],
  ['navier stokes equation', 'Navier-Stokes equation'],
  ['Ampere–Maxwell law', 'Ampère-Maxwell law'],
])('"%s" names the %s', (typed, name) => {
  expect(namesOf(entriesNamed(typed, entries))).toContain(name);
});

test.each(['', 'the', 'normal', 'x^2', 'm v'])('"%s" names nothing', (typed) => {
  expect(entriesNamed(typed, entries)).toEqual([]);
});

test('every entry is found by its own name, as a hover gives it', () => {
  expect(entries.filter((entry) => entriesNamed(withArticle(entry.name), [entry]).length === 0)).toEqual([]);
});

test('a part of a name gives all that have it', () => {
  const found = namesOf(entriesPartlyNamed('fresnel coefficient', entries));
  expect(found).toEqual(['Fresnel reflection coefficient', 'Fresnel transmission coefficient']);
});

test('a misspelt name is met with the right one, and other words with none', () => {
  expect(namesLike('normel densty', entries)[0]).toBe('normal density');
  expect(namesLike('apple strudel', entries)).toEqual([]);
});

test.each([
  'the normal density',
  "Bayes' rule",
  "de Moivre's formula",
  "Newton's law of gravitation",
  "the drift in Itô's lemma",
])('a name reads as %s', (phrase) => {
  expect(withArticle(phrase.replace(/^the /, ''))).toBe(phrase);
  expect(withArticle(phrase)).toBe(phrase);
});
