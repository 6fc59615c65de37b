import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { freeVariables } from '../../server/src/formula/variables';
import type { LibraryEntry } from '../../server/src/library/entry';
import { readEntry, type StandardForm } from '../../server/src/library/forms';
import { shippedSubjects } from '../../server/src/library/shipped';
import { editsOf } from './edits';
import { failureOf, type Property } from './property';

function propertiesIn(subject: string): Record<string, Property[] | undefined> {
  const file = new URL(`properties/${subject}.json`, import.meta.url);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

function checkForm(form: StandardForm, properties: readonly Property[]) {
  const title = form.convention ?? 'the main form';
  const listed = [...form.symbols.keys()].map((name) => name.replace(/_+$/, ''));
  const unlisted = freeVariables(form.tree).filter((name) => name !== '\\mathbb{E}' && !listed.includes(name));
  expect.soft(unlisted, `symbols of ${title} that are not listed`).toEqual([]);
  expect.soft(properties.length, `properties of ${title}`).toBeGreaterThan(0);
  const edits = editsOf(form.written);
  for (const property of properties) {
    expect.soft(failureOf(property, form), `${title}: ${property.claim}`).toBeUndefined();
    const canFail = edits.some((edited) => failureOf(property, form, edited));
    expect.soft(canFail, `${title}: an edit fails ${property.claim}`).toBe(true);
  }
}

const subjects = Object.entries(shippedSubjects() as Record<string, LibraryEntry[]>);

describe.each(subjects)('%s', (subject, entries) => {
  const properties = propertiesIn(subject);

  test('each property is about a form that exists', () => {
    for (const [name, own = []] of Object.entries(properties)) {
      const entry = entries.find((each) => each.name === name);
      const forms = entry ? [undefined, ...(entry.conventions ?? []).map((each) => each.name)] : [];
      for (const { of } of own) expect.soft(forms, name).toContain(of);
    }
  });

  for (const entry of entries)
    test(`${entry.name} has its properties, and an edited copy does not`, () => {
      const { forms, problem } = readEntry(entry);
      expect(problem).toBeUndefined();
      expect(new Set(forms.map(({ convention }) => convention)).size).toBe(forms.length);
      for (const form of forms)
        checkForm(form, properties[entry.name]?.filter(({ of }) => of === form.convention) ?? []);
    });
});

test('no two entries have one name', () => {
  const names = subjects.flatMap(([, entries]) => entries.map(({ name }) => name.toLowerCase()));
  expect(names.filter((name, i) => names.indexOf(name) < i)).toEqual([]);
});
