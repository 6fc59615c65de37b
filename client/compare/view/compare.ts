import type { Comparison } from '../../../server/src/lsp/protocol';
import { type FromView, type Side, sides, type ToView } from '../messages';
import { element, Mathematics } from './elements';
import { keepingFocus } from './focus';
import { plotSection } from './plot';
import { treesSection } from './trees';
import { scoreSection, verdictCard } from './verdict';

declare function acquireVsCodeApi(): { postMessage(message: FromView): void };

/** A comparison waits for a pause in typing, in milliseconds. */
const typingPause = 150;
const host = acquireVsCodeApi();

function part(id: string): HTMLElement {
  return document.getElementById(id)!;
}

function input(side: Side): HTMLTextAreaElement {
  return part(`latex-${side}`) as HTMLTextAreaElement;
}

function isEmpty(side: Side): boolean {
  return input(side).value.trim() === '';
}

function showNotice(text: string): void {
  part('verdict').replaceChildren(element('p', { class: 'notice' }, text));
  part('details').replaceChildren();
}

function showFormulas(formulas: Record<Side, { latex: string; where?: string }>): void {
  for (const side of sides) {
    const { latex, where = '' } = formulas[side];
    input(side).value = latex;
    Object.assign(part(`where-${side}`), { textContent: where, hidden: !where });
  }
  input(sides.find(isEmpty) ?? 'a').focus();
}

function showComparison(comparison: Comparison, mathematics: Mathematics): void {
  for (const side of sides) {
    const { written, problem } = comparison[side];
    const shown = [mathematics.formula(written), ...(problem ? [element('p', { class: 'problem' }, problem)] : [])];
    part(`typeset-${side}`).replaceChildren(...(isEmpty(side) ? [] : shown));
  }
  if (sides.some(isEmpty)) {
    showNotice(sides.every(isEmpty) ? 'Type two formulas to compare them.' : 'Type the other formula to compare them.');
    return;
  }
  part('verdict').replaceChildren(verdictCard(comparison, mathematics));
  part('details').replaceChildren(
    ...scoreSection(comparison),
    ...(comparison.plot ? [plotSection(comparison.plot, mathematics)] : []),
    treesSection(comparison, mathematics),
  );
}

window.addEventListener('message', ({ data }: MessageEvent<ToView>) => {
  if (data.kind === 'formulas') showFormulas(data.formulas);
  if (data.kind === 'comparison')
    keepingFocus(() => showComparison(data.comparison, new Mathematics(data.illustration)));
  if (data.kind === 'failure') keepingFocus(() => showNotice(`These could not be compared: ${data.reason}`));
});

for (const side of sides) {
  let timer: number | undefined;
  input(side).addEventListener('input', () => {
    part(`where-${side}`).hidden = true;
    window.clearTimeout(timer);
    timer = window.setTimeout(() => host.postMessage({ kind: 'edit', side, latex: input(side).value }), typingPause);
  });
  part(`where-${side}`).addEventListener('click', () => host.postMessage({ kind: 'open', side }));
}

host.postMessage({ kind: 'ready' });
