import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogue, Shelf, Shelves } from '../../server/src/workspace/shelves';

const shelfOf = (keys: readonly string[]) => new Shelf(keys);
const keys = fc.array(fc.constantFrom(...'abcdef'), { maxLength: 3 });

test('snapshots that share a catalogue each find their own last shelf with a key', () => {
  const edits = fc.array(fc.tuple(fc.nat(14), fc.nat(1), fc.option(keys)), { maxLength: 20 });
  fc.assert(
    fc.property(fc.array(keys, { minLength: 12, maxLength: 14 }), edits, fc.nat(15), (first, changes, early) => {
      const shared = { catalogue: new Catalogue() };
      const versions = [first.map(shelfOf)];
      for (const [at, gone, fresh] of changes)
        versions.push(versions.at(-1)!.toSpliced(at, gone, ...(fresh ? [shelfOf(fresh)] : [])));
      const alive = versions.map((own) => ({ own, shelves: new Shelves((rank) => own[rank], shared) }));
      for (const limit of [early, Infinity])
        for (const { own, shelves } of alive)
          for (const key of 'abcdef') {
            const before = Math.min(limit, own.length);
            const last = own.slice(0, before).findLastIndex(({ lasts }) => lasts.has(key));
            expect(shelves.lastWith(key, before)).toBe(last);
          }
    }),
    { numRuns: 50 },
  );
});

test('no later shelf is made, and an edit to one does not catalogue the others again', () => {
  const shared = { catalogue: new Catalogue() };
  const { catalogue } = shared;
  const own = Array.from({ length: 100 }, (_, at) => shelfOf([`k${at}`]));
  expect(new Shelves((rank) => own[rank], shared).lastWith('k3', 50)).toBe(3);
  expect(catalogue.serials).toHaveLength(50);
  const edited = own.with(20, shelfOf(['k3']));
  expect(new Shelves((rank) => edited[rank], shared).lastWith('k3', 50)).toBe(20);
  expect(shared.catalogue).toBe(catalogue);
  expect(catalogue.serials).toHaveLength(50);
});
