import type { Region } from '../server/src/document/document';
import { expand } from '../server/src/tex/expand';
import { openBook } from './book';
import { timeCheck, withFolder } from './command';
import { Draws } from './planting/draws';

const regionsPerFile = 500;
const smallCount = 10_000;
const largestCount = 500_000;
/** About what the books have between one region and the next. */
const prose = 'These words stand between two formulas, as they do in any book that is worth reading.';

/** The time for ten times the formulas: those of a book, varied, and near copies of one formula. */
export async function benchScaling(folder: string): Promise<void> {
  const kinds = { varied: await variedRegions(folder), 'near copies': nearCopy };
  const [varied, near] = Object.entries(kinds).map(([name, regionAt]) => {
    const seconds = [smallCount, 10 * smallCount].map(
      (count) => withFolder(filesOf(count, regionAt), timeCheck).seconds,
    );
    const [small, large] = seconds as [number, number];
    console.log(
      `${name}: ${smallCount} regions ${small.toFixed(1)} s, ten times as many ${large.toFixed(1)} s, ratio ${(large / small).toFixed(1)}`,
    );
    return seconds;
  }) as [number[], number[]];
  const [small, large] = near.map((seconds, i) => (seconds / varied[i]!).toFixed(1));
  console.log(`near copies take ${small} times as long as varied regions, and ${large} times among ten times as many`);
}

export async function benchMemory(folder: string): Promise<void> {
  const { seconds, megabytes, report } = withFolder(filesOf(largestCount, await variedRegions(folder)), timeCheck);
  const { regions, displays } = report.stats;
  console.log(
    `${regions} regions, ${displays} of them displays: ${seconds.toFixed(0)} s, ${megabytes.toFixed(0)} MB at the peak`,
  );
}

function* filesOf(count: number, regionAt: (index: number) => string): Generator<[string, string]> {
  for (let first = 0; first < count; first += regionsPerFile) {
    const lines = Array.from({ length: regionsPerFile }, (_, i) => `${prose} ${regionAt(first + i)}\n`);
    yield [`part${first}.tex`, lines.join('')];
  }
}

function nearCopy(index: number): string {
  return `\\[ y = ${index % 97} x^2 + \\frac{a}{x + ${Math.floor(index / 97)}} - \\sin(2 x) \\]`;
}

/** A book's regions in random order. Each time round, letters and digits change places, so that none repeats. */
async function variedRegions(folder: string): Promise<(index: number) => string> {
  const draws = new Draws(3);
  const { documents } = (await openBook(folder)).snapshot();
  const regions = draws
    .shuffled(documents.flatMap(({ passages }) => passages.flatMap((passage) => passage.regions)))
    .map(withoutMacros);
  if (regions.length === 0) throw new Error(`${folder} has no mathematics.`);
  const exchanges: Map<string, string>[] = [];
  const exchange = (): Map<string, string> =>
    new Map(
      ['abckmnpqrstuvwxyz', '23456789'].flatMap((family) =>
        draws.shuffled([...family]).map((other, i) => [family[i]!, other] as const),
      ),
    );
  return (index) => {
    const other = (exchanges[Math.floor(index / regions.length)] ??= exchange());
    return regions[index % regions.length]!.replace(
      /\\(?:begin|end)\{\w+\*?\}|\\[a-z]+|./gi,
      (token) => other.get(token) ?? token,
    );
  };
}

function withoutMacros({ source, macros, display, environment }: Region): string {
  const body = expand(source, macros)
    .tokens.map(({ kind, text }) => (kind === 'command' && /[a-z]$/i.test(text) ? `${text} ` : text))
    .join('');
  if (environment) return `\\begin{${environment}}${body}\\end{${environment}}`;
  return display ? `\\[${body}\\]` : `\\(${body}\\)`;
}
