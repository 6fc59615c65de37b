import type { Plot } from '../../../server/src/features/plot';
import { sides } from '../messages';
import { badge, element, type Mathematics, shape } from './elements';

const frame = { width: 560, height: 210, left: 46, right: 18, top: 8, bottom: 22 };

/** About five round numbers between two bounds. */
function ticks([low, high]: readonly [number, number]): number[] {
  const rough = (high - low) / 6;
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

export function plotSection({ variable, shows, domain, range, curves }: Plot, mathematics: Mathematics): HTMLElement {
  const [width, height] = [frame.width - frame.left - frame.right, frame.height - frame.top - frame.bottom];
  const across = (x: number): number => ((x - domain[0]) / (domain[1] - domain[0])) * width;
  const down = (y: number): number => ((range[1] - y) / (range[1] - range[0])) * height;
  const rule = (value: number): string => (value === 0 ? 'axis' : 'grid');
  const grid = [
    ...ticks(domain).flatMap((x) => [
      shape('path', { class: rule(x), d: `M${across(x)} 0V${height}` }),
      shape('text', { x: across(x), y: height + 15, 'text-anchor': 'middle' }, tickLabel(x)),
    ]),
    ...ticks(range).flatMap((y) => [
      shape('path', { class: rule(y), d: `M0 ${down(y)}H${width}` }),
      shape('text', { x: -6, y: down(y) + 4, 'text-anchor': 'end' }, tickLabel(y)),
    ]),
  ];
  const lines = sides.flatMap((side) =>
    curves[side].map((stretch) => {
      const points = stretch.map(([x, y]) => `${across(x).toFixed(1)},${down(y).toFixed(1)}`).join(' ');
      return shape('polyline', { class: `curve side-${side}`, points });
    }),
  );
  const description = `Both formulas as ${mathematics.text(variable)} goes from ${domain[0]} to ${domain[1]}`;
  const viewBox = `${-frame.left} ${-frame.top} ${frame.width} ${frame.height}`;
  return element(
    'section',
    {},
    element(
      'header',
      {},
      element(
        'h2',
        {},
        shows === 'value' ? 'Plot against ' : 'Left side minus right side, against ',
        mathematics.symbol(variable),
      ),
      element('span', { class: 'legend' }, badge('a'), ' solid ', badge('b'), ' dashed'),
    ),
    // The inner svg clips the curves to the frame.
    shape(
      'svg',
      { class: 'plot', viewBox, role: 'img', 'aria-label': description },
      ...grid,
      shape('svg', { width, height }, ...lines),
    ),
  );
}
