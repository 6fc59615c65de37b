import type { Span } from '../../tex/token';
import type { Edit, Site } from './edits';
import { spelled, textOf, type Spelling } from './spelling/pieces';

/** Longer text is left out of a title, which then shows only the characters that change. */
const titleLength = 32;

/** A number, a letter or a mark may stand many times in a formula, so it is shown with what stands next to it. */
const shownInParent = new Set<Edit['kind']>(['removal', 'constant', 'letter', 'order', 'mark', 'index']);

function hullOf(spans: readonly Span[]): Span {
  return { start: Math.min(...spans.map(({ start }) => start)), end: Math.max(...spans.map(({ end }) => end)) };
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

function isShort({ start, end }: Span): boolean {
  return end - start <= titleLength;
}

/** What a quick fix is called. */
export function titleOf(edit: Edit, site: Site, spelling: Spelling, source: string): string {
  const parent = shownInParent.has(edit.kind) ? site.above?.node : undefined;
  const changed = hullOf(spelling);
  const next = parent?.op === 'mul' ? parent.args[site.position + 1] : undefined;
  const wide = [parent, next, edit.node]
    .flatMap((node) => (node ? hullOf([changed, edit.node, node]) : []))
    .find(isShort);
  if (edit.kind === 'entries' || (edit.kind === 'order' && !wide))
    return `Exchange ${oneLine(textOf(edit.node, source))} and ${oneLine(textOf(edit.partner, source))}`;
  const shown = wide ?? changed;
  const [old, fresh] = [textOf(shown, source), spelled(source, spelling, shown)].map(oneLine);
  if (old) return fresh ? `Change ${old} to ${fresh}` : `Remove ${old}`;
  const { start } = shown;
  return start < edit.node.end
    ? `Insert ${fresh} before ${oneLine(source.slice(start, start + titleLength / 2))}…`
    : `Insert ${fresh} after …${oneLine(source.slice(Math.max(0, start - titleLength / 2), start))}`;
}
