import fc from 'fast-check';
import { expect, it } from 'vitest';
import { placeTree } from '../../client/compare/view/treeLayout';

it('the nodes of a drawn tree stay in the frame, and never overlap', () => {
  const nodes = fc.array(fc.record({ parent: fc.nat(), width: fc.integer({ min: 24, max: 150 }) }), { minLength: 1 });
  const property = fc.property(nodes, (list) => {
    const operands = list.map((_, node) => list.flatMap(({ parent }, i) => (i > 0 && parent % i === node ? [i] : [])));
    const { centres, width } = placeTree(
      operands,
      list.map((node) => node.width),
    );
    const boxes = centres.map(([x, y], i) => ({ y, left: x - list[i].width / 2, right: x + list[i].width / 2 }));
    for (const box of boxes) {
      expect(box.left >= 0 && box.right <= width).toBe(true);
      expect(boxes.filter(({ y, left, right }) => y === box.y && left < box.right && box.left < right)).toEqual([box]);
    }
  });
  fc.assert(property, { seed: 1 });
});
