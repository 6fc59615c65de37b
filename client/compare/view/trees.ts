import type { DrawnNode } from '../../../server/src/features/comparisonDetail';
import type { Comparison } from '../../../server/src/lsp/protocol';
import { type Side, sides } from '../messages';
import { badge, element, type Mathematics, shape } from './elements';
import { nodeHeight, placeTree } from './treeLayout';

const longestLabel = 18;
const pointingHint =
  'Point at a node, or Tab to a tree and use the arrow keys, to see which node the model matched it with.';

function labelOf({ label }: DrawnNode, mathematics: Mathematics): string {
  const characters = [...('text' in label ? label.text : mathematics.text(label.latex))];
  return characters.length > longestLabel ? `${characters.slice(0, longestLabel).join('')}…` : characters.join('');
}

/** The node that an arrow key leads to. Breadth-first order puts the neighbours of a level next to each other. */
function neighbour(nodes: readonly DrawnNode[], index: number, key: string): number | undefined {
  const moves: Record<string, number | undefined> = {
    ArrowDown: nodes[index]!.operands[0],
    ArrowUp: nodes.findIndex(({ operands }) => operands.includes(index)),
    ArrowLeft: index - 1,
    ArrowRight: index + 1,
    Home: 0,
  };
  return moves[key];
}

/** Draws one tree, and calls `point` with the node under the pointer or the keyboard's focus. */
function drawTree(
  side: Side,
  nodes: readonly DrawnNode[],
  labels: readonly string[],
  point: (index?: number) => void,
): { drawing: SVGElement; boxes: SVGElement[] } {
  const widths = labels.map((label) => Math.max(nodeHeight, 12 + 7.5 * [...label].length));
  const { centres, width, height } = placeTree(
    nodes.map(({ operands }) => operands),
    widths,
  );
  const edges = nodes.flatMap(({ operands }, index) => {
    const [x, y] = centres[index]!;
    return operands.map(
      (operand) => `M${x} ${y + nodeHeight / 2}L${centres[operand]![0]} ${centres[operand]![1] - nodeHeight / 2}`,
    );
  });
  const boxes = nodes.map((node, index) => {
    const box = shape(
      'g',
      {
        class: `node ${node.meaning === 'symbol' ? 'variable' : ''} ${node.differs ? 'differs' : ''}`,
        transform: `translate(${centres[index]!.join(' ')})`,
        role: 'treeitem',
        tabindex: index === 0 ? 0 : -1,
        'aria-label': `${labels[index]}, ${node.meaning}${node.differs ? ', differs' : ''}`,
      },
      shape('rect', { x: -widths[index]! / 2, y: -nodeHeight / 2, width: widths[index]!, height: nodeHeight, rx: 6 }),
      shape('text', {}, labels[index]!),
    );
    for (const event of ['focus', 'mouseenter']) box.addEventListener(event, () => point(index));
    for (const event of ['blur', 'mouseleave']) box.addEventListener(event, () => point());
    box.addEventListener('keydown', (event) => {
      const target = neighbour(nodes, index, event.key);
      if (target === undefined) return;
      event.preventDefault();
      boxes[target]?.focus();
    });
    // A tree is one stop for Tab: the node that last had the focus.
    box.addEventListener('focus', () => boxes.forEach((each) => (each.tabIndex = each === box ? 0 : -1)));
    return box;
  });
  const name = `Tree of formula ${side.toUpperCase()}`;
  const frame = { class: 'tree', viewBox: `0 0 ${width} ${height}`, role: 'tree', 'aria-label': name };
  const drawing = shape('svg', frame, shape('path', { class: 'edges', d: edges.join('') }), ...boxes);
  drawing.style.setProperty('--width', `${width}px`);
  return { drawing, boxes };
}

/** Both standardized forms and their trees, with the differences marked and the model's matches on pointing. */
export function treesSection(comparison: Comparison, mathematics: Mathematics): HTMLElement {
  const { matches } = comparison;
  const drawable = comparison.a.nodes.length > 0;
  const idle = drawable ? (matches.length > 0 ? pointingHint : '') : 'These formulas are too large to draw as trees.';
  const caption = element('p', { class: 'quiet', id: 'match', 'aria-live': 'polite' }, idle);
  const labels = (side: Side): string[] => comparison[side].nodes.map((node) => labelOf(node, mathematics));
  const boxes: Record<Side, SVGElement[]> = { a: [], b: [] };

  function point(side: Side, index?: number): void {
    const other = side === 'a' ? 'b' : 'a';
    const [match] = matches.filter((each) => each[side] === index).sort((one, two) => two.weight - one.weight);
    boxes[other].forEach((box, position) => box.classList.toggle('matched', position === match?.[other]));
    if (index === undefined || matches.length === 0) return caption.replaceChildren(idle);
    const named = (which: Side, node: number): (Node | string)[] => [
      element('b', {}, labels(which)[node]!),
      ` (${comparison[which].nodes[node]!.meaning}) in `,
      badge(which),
    ];
    const partner = match ? [...named(other, match[other]), `, with weight ${match.weight.toFixed(2)}`] : ['nothing'];
    caption.replaceChildren('The model matched ', ...named(side, index), ' with ', ...partner, '.');
  }

  const figures = sides.map((side) => {
    const { standardized, nodes } = comparison[side];
    const figure = element(
      'figure',
      { id: `tree-${side}` },
      element('figcaption', {}, badge(side), mathematics.formula(standardized)),
    );
    if (!drawable) return figure;
    const tree = drawTree(side, nodes, labels(side), (index) => point(side, index));
    boxes[side] = tree.boxes;
    figure.append(element('div', { class: 'scroller', tabindex: -1 }, tree.drawing));
    return figure;
  });
  const differing = sides.some((side) => comparison[side].nodes.some(({ differs }) => differs));
  const legend = differing
    ? [element('span', { class: 'swatch' }), ' only in this formula']
    : ['the trees do not differ'];
  const header = element(
    'header',
    {},
    element('h2', {}, 'Standardized forms'),
    ...(drawable ? [element('span', { class: 'legend' }, ...legend)] : []),
  );
  return element('section', {}, header, element('div', { class: 'trees' }, ...figures), caption);
}
