import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import model from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import { english } from '../../server/src/paragraphs/words/english';
import { partsOfSpeech, readingOf } from '../../server/src/paragraphs/words/partsOfSpeech';

const nlp = winkNLP(model, ['pos']);

/** A contraction has the tag of its first part. */
function byWink(words: readonly string[]): string[] {
  const tokens = nlp.readDoc(words.join(' ')).tokens();
  const [pieces, tags] = [tokens.out(), tokens.out(nlp.its.pos)];
  let piece = 0;
  return words.map((word) => {
    const tag = tags[piece]!;
    for (let length = 0; length < word.length;) length += pieces[piece++]!.length;
    return tag;
  });
}

function expectSameTags(words: readonly string[]): void {
  const tags = partsOfSpeech(words.map(readingOf));
  const wanted = byWink(words);
  expect(words.filter((_, i) => tags[i] !== wanted[i])).toEqual([]);
}

const prose = ['README.md', 'docs/architecture.md', 'docs/symbols.md', 'docs/derivations.md'].flatMap(
  (path) =>
    readFileSync(path, 'utf8')
      .toLowerCase()
      .match(/\b[a-z]{1,24}\b|[,.;:()]/g) ?? [],
);

test('every word of the lexicon is found, and tagged as wink tags it', () => {
  expectSameTags(english().lexicon.match(/^\S+/gm)!);
});

test('so is prose', () => {
  expectSameTags(prose);
});

test('and so are common, contracted and made-up words in any order', () => {
  const madeUp = fc
    .tuple(
      fc.constantFrom('', 'anti', 'non', 'post', 'cross'),
      fc.stringMatching(/^[a-z]{1,6}$/),
      fc.constantFrom(
        '',
        ...'ing ed ly able tish like ous ful ary less ier est fy ky es er or ity ion land pur'.split(' '),
      ),
    )
    .map((parts) => parts.join(''));
  const common = fc.noBias(fc.nat(prose.length - 1)).map((at) => prose[at]!);
  const word = fc.oneof(common, common, common, madeUp, fc.constantFrom('John', '2', 'cannot', 'dont', 'to', 'that'));
  fc.assert(fc.property(fc.array(word, { minLength: 1, maxLength: 40, size: 'max' }), expectSameTags), {
    seed: 1,
    numRuns: 1000,
  });
});
