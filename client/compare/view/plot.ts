import type { Plot } from '../../../server/src/features/plot';
import { type Side, sides } from '../messages';
import { badge, type Content, element, type Mathematics, shape } from './elements';

const frame = { width: 560, height: 210, left: 46, right: 18, top: 8, bottom: 22 };
/** A ring leaves room for the dot inside it, where the two agree. */
const pointStyles = {
  a: { r: 2.5, fill: 'var(--side)' },
  b: { r: 5, fill: 'none', stroke: 'var(--side)', 'stroke-width': 1.5 },
};

/** About five round numbers between two bounds. */
function ticks([low, high]: readonly [number, number], areWhole = false): number[] {
  const rough = Math.max((high - low) / 6, areWhole ? 1 : 0);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * [1, 2, 5, 10].find((factor) => factor * power >= rough)!;
  const first = Math.ceil(low / step);
  const count = Math.floor(high / step) - first + 1;
  return Array.from({ length: count }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

function tickLabel(value: number): string {
  const size = Math.abs(value);
  return (size >= 1e5 || (size > 0 && size < 1e-3) ? value.toExponential() : String(value)).replace('-', '−');
}

function titleOf({ shows, isGap }: Plot): Content[] {
  if (isGap) return [badge('a'), ' minus ', badge('b'), ', against '];
  return [shows === 'value' ? 'Plot against ' : 'Left side minus right side, against '];
}

function legendOf({ isGap, isWhole }: Plot): Content[] {
  if (isGap) return ['too close to draw apart'];
  return [badge('a'), isWhole ? ' dots ' : ' solid ', badge('b'), isWhole ? ' rings' : ' dashed'];
}

export function plotSection(plot: Plot, mathematics: Mathematics): HTMLElement {
  const { variable, domain, range, curves, isWhole, marked } = plot;
  const [width, height] = [frame.width - frame.left - frame.right, frame.height - frame.top - frame.bottom];
  const across = (x: number): number => ((x - domain[0]) / (domain[1] - domain[0])) * width;
  const down = (y: number): number => ((range[1] - y) / (range[1] - range[0])) * height;
  const rule = (value: number): string => (value === 0 ? 'axis' : 'grid');
  const grid = [
    ...ticks(domain, isWhole).flatMap((x) => [
      shape('path', { class: rule(x), d: `M${across(x)} 0V${height}` }),
      shape('text', { x: across(x), y: height + 15, 'text-anchor': 'middle' }, tickLabel(x)),
    ]),
    ...ticks(range).flatMap((y) => [
      shape('path', { class: rule(y), d: `M0 ${down(y)}H${width}` }),
      shape('text', { x: -6, y: down(y) + 4, 'text-anchor': 'end' }, tickLabel(y)),
    ]),
  ];
  const point = (side: Side, [x, y]: readonly [number, number]): SVGElement =>
    shape('circle', { class: `side-${side}`, cx: across(x), cy: down(y), ...pointStyles[side] });
  const lines = sides.flatMap((side) =>
    curves[side].map((stretch) => {
      if (stretch.length === 1) return point(side, stretch[0]!);
      const points = stretch.map(([x, y]) => `${across(x).toFixed(1)},${down(y).toFixed(1)}`).join(' ');
      return shape('polyline', { class: `curve side-${side}`, points });
    }),
  );
  const name = mathematics.text(variable);
  const markedAt = (x: number): SVGElement[] => {
    const isOnRight = across(x) > width / 2;
    const label = { x: across(x) + (isOnRight ? -5 : 5), y: 11, 'text-anchor': isOnRight ? 'end' : 'start' };
    return [
      shape('path', { class: 'axis', d: `M${across(x)} 0V${height}`, 'stroke-dasharray': '2 3' }),
      shape('text', label, `they differ at ${name} = ${tickLabel(Number(x.toPrecision(6)))}`),
      ...sides.flatMap((side) => curves[side].flat().flatMap((each) => (each[0] === x ? point(side, each) : []))),
    ];
  };
  const [from, to] = domain.map((x) => tickLabel(Number(x.toPrecision(3))));
  const description = `${plot.isGap ? 'The difference' : 'Both formulas'} as ${name} goes from ${from} to ${to}`;
  const viewBox = `${-frame.left} ${-frame.top} ${frame.width} ${frame.height}`;
  return element(
    'section',
    {},
    element(
      'header',
      {},
      element('h2', {}, ...titleOf(plot), mathematics.symbol(variable)),
      element('span', { class: 'legend' }, ...legendOf(plot)),
    ),
    // The inner svg clips the curves to the frame.
    shape(
      'svg',
      { class: 'plot', viewBox, role: 'img', 'aria-label': description },
      ...grid,
      shape('svg', { width, height }, ...lines, ...(marked === undefined ? [] : markedAt(marked))),
    ),
  );
}
