import type { Steps } from '../query/pace';
import type { Snapshot } from '../workspace/snapshot';
import type { Display } from './displays';

/** 2 for a label that its document can refer to, 1 for a tag or for LaTeX's label in Markdown, 0 for no name. */
function labelRankOf({ occurrence: { document, region, formula } }: Display): number {
  if (region.label !== undefined) return 2;
  if (formula.label === undefined) return 0;
  return document.language === 'latex' && region.source.includes('\\label') ? 2 : 1;
}

/**
 * Whether a display is taken to quote another that says the same. Includes order the displays of one document. Between
 * documents nothing tells which was written first, except that an equation is labelled where it is at home.
 */
export function quotes(display: Display, source: Display): boolean {
  return display.root !== source.root && labelRankOf(display) < labelRankOf(source);
}

/** The displays in reading order, except that those which quote a later one come last. */
export function* sourcesFirst(snapshot: Snapshot, displays: readonly Display[]): Steps<readonly Display[]> {
  const keysOf = (display: Display): string[] =>
    snapshot.attempt(display.occurrence, () => keysIn(display, snapshot.settings.minRenamedSize)) ?? [];
  const labelled = displays.filter((display) => labelRankOf(display) > 0);
  const lastRoot = labelled.at(-1)?.root;
  if (lastRoot === undefined || lastRoot === displays[0]!.root) return displays;

  const sources = new Map<string, Display>();
  for (const display of labelled) {
    for (const key of keysOf(display)) {
      const known = sources.get(key);
      if (!known || labelRankOf(known) < labelRankOf(display)) sources.set(key, display);
    }
    yield;
  }
  const [passed, quoting] = [new Set<Display>(), new Set<Display>()];
  for (const display of displays) {
    passed.add(display);
    if (display.root === lastRoot) break;
    const isSource = (source: Display | undefined): boolean =>
      source !== undefined && !passed.has(source) && quotes(display, source);
    if (keysOf(display).some((key) => isSource(sources.get(key)))) quoting.add(display);
    yield;
  }

  return [...displays.filter((display) => !quoting.has(display)), ...quoting];
}

/** Those by which restatements meet. */
function keysIn(display: Display, minRenamedSize: number): string[] {
  const keys = display.forms.map(({ hash }) => hash);
  for (const form of display.mainForms) {
    keys.push(...form.fingerprints);
    if (form.size >= minRenamedSize) keys.push(form.renamingHash);
  }
  return keys;
}
