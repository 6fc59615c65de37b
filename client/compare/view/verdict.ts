import type { Judgement } from '../../../server/src/equivalence/judgement';
import type { Counterexample } from '../../../server/src/evaluate/outcome';
import type { Comparison } from '../../../server/src/lsp/protocol';
import { badge, type Content, element, type Mathematics } from './elements';

function toneOf({ verdict, evidence }: Judgement): [tone: string, sign: string] {
  if (verdict === 'unknown') return ['unsure', '?'];
  if (verdict === 'different') return [evidence === 'model' ? 'unsure' : 'different', '≠'];
  return evidence === 'model' ? ['unsure', '≈'] : ['same', '='];
}

function listed(items: Content[][]): Content[] {
  return items.flatMap((item, index) => (index > 0 ? [', ', ...item] : item));
}

function renamingLine(renaming: Readonly<Record<string, string>>, mathematics: Mathematics): HTMLElement {
  const changes = Object.entries(renaming).map(([from, to]) => [
    mathematics.symbol(to),
    ' for ',
    mathematics.symbol(from),
  ]);
  return element('p', {}, badge('b'), ' is ', badge('a'), ' with ', ...listed(changes), '.');
}

function withMinusSigns(value: string): string {
  return value.replaceAll('-', '−');
}

function counterexampleLine({ at, a, b }: Counterexample, mathematics: Mathematics): HTMLElement {
  const point = listed(
    Object.entries(at).map(([name, value]) => [mathematics.symbol(name), ` = ${withMinusSigns(value)}`]),
  );
  const gives = (side: string, value: string): Content[] => [
    badge(side),
    ' gives ',
    element('b', {}, withMinusSigns(value)),
  ];
  const values = [...gives('a', a), ' but ', ...gives('b', b), '.'];
  return element('p', {}, ...(point.length > 0 ? ['At ', ...point, ', '] : []), ...values);
}

export function verdictCard({ judgement, headline, explanation }: Comparison, mathematics: Mathematics): HTMLElement {
  const { renaming = {}, counterexample, assumptions = [] } = judgement;
  const [tone, sign] = toneOf(judgement);
  return element(
    'section',
    { class: `verdict ${tone}` },
    element('span', { class: 'sign', 'aria-hidden': 'true' }, sign),
    element(
      'div',
      {},
      element('h1', {}, headline),
      ...(Object.keys(renaming).length > 0 ? [renamingLine(renaming, mathematics)] : []),
      ...(counterexample ? [counterexampleLine(counterexample, mathematics)] : []),
      ...assumptions.map((assumption) => element('p', {}, assumption)),
      element('p', { class: 'quiet' }, explanation),
    ),
  );
}

export function scoreSection({ score }: Comparison): HTMLElement[] {
  if (score === null) return [];
  const bar = element('span');
  bar.style.width = `${score * 100}%`;
  const meter = { role: 'meter', 'aria-label': 'Model score', 'aria-valuenow': score.toFixed(2), 'aria-valuemax': 1 };
  return [
    element(
      'section',
      { class: 'score' },
      element('h2', {}, 'Model score'),
      element('span', { class: 'meter', ...meter }, bar),
      element('b', { id: 'score' }, score.toFixed(2)),
      element(
        'p',
        { class: 'quiet' },
        'A neural network’s guess that they are equivalent. A calculation overrules it.',
      ),
    ),
  ];
}
