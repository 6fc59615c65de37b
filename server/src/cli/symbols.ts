import { symbolsIn, type ListedSymbol } from '../features/symbols';
import { assumptionMistakesIn } from '../findings/assumptionMistakes';
import type { Mistake } from '../findings/ignoreComments';
import { choice, type Options } from './options';
import { latexTable, markdownTable } from './output/notation';
import { notifySkipped, positionInWords, withRelativePath } from './output/places';
import { paceWithProgress } from './progress';
import { loadTargets } from './targets';
import { notifyOfEach, onOneLine, printJson, printLines } from './terminal';

const printers = {
  text: (symbols: readonly ListedSymbol[]) => printLines(symbols.map(symbolInWords)),
  json: (symbols: readonly ListedSymbol[]) => printJson({ symbols: symbols.map(withRelativePath) }),
  latex: (symbols: readonly ListedSymbol[]) => printLines(latexTable(symbols)),
  markdown: (symbols: readonly ListedSymbol[]) => printLines(markdownTable(symbols)),
};

export async function symbolsCommand(paths: string[], options: Options): Promise<number> {
  const format = choice(options, 'format', ['text', 'json', 'latex', 'markdown'], 'text');
  const all: ListedSymbol[][] = [];
  const mistakes: Mistake[] = [];
  for (const { snapshot, documents, covers } of await loadTargets(paths, undefined)) {
    all.push((await symbolsIn(snapshot, paceWithProgress())).filter(({ file }) => covers(file)));
    notifySkipped(snapshot.skipped.filter(({ file }) => covers(file)));
    for (const document of documents) mistakes.push(...assumptionMistakesIn(document));
  }
  printers[format](all.flat());
  notifyOfEach(mistakes.map((mistake) => ({ where: positionInWords(mistake), message: mistake.message })));
  return mistakes.length > 0 ? 2 : 0;
}

function symbolInWords(symbol: ListedSymbol): string {
  const { latex, description, kind, shape, dimension, source, uses } = symbol;
  const facts = [
    kind === 'unknown' ? 'kind unknown' : `${kind} (${source})`,
    shape,
    dimension === '1' ? 'dimensionless' : dimension,
    `${uses} use${uses === 1 ? '' : 's'}`,
  ];
  return onOneLine(
    `${positionInWords(symbol)}: ${latex}: ${description ? `${description}; ` : ''}${facts.filter(Boolean).join(', ')}`,
  );
}
