import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { textEndings } from '../../server/src/document/language';
import { eqlens, folderWith } from './command';

test('the hook of pre-commit fires for every ending that is read, and the command takes each', () => {
  const [{ files }] = parse(readFileSync('.pre-commit-hooks.yaml', 'utf8'));
  const pattern = new RegExp(files.replace('(?i)', ''), files.startsWith('(?i)') ? 'i' : '');
  const texts = Object.fromEntries(textEndings.map((ending) => [`a${ending.toUpperCase()}`, '']));
  const folder = folderWith({ ...texts, 'a.ipynb': '{ "cells": [] }' });
  const names = [...Object.keys(texts), 'a.ipynb'];
  expect([...names, 'a.bib', 'a.tex.bak'].filter((name) => pattern.test(name))).toEqual(names);
  expect(eqlens(['check', '--no-model', ...names], folder)).toMatchObject({ status: 0, stderr: '' });
});
