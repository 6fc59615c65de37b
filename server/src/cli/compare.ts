import * as z from 'zod';
import { renamingInWords } from '../checks/wording/naming';
import { listInWords } from '../claims/steps/overlooked';
import { readPreamble } from '../document/preamble';
import { compare, type Comparison } from '../features/compare';
import { readInContext, type InContext } from '../features/context';
import { parseTyped } from '../features/search/typedFormula';
import type { Symbols } from '../formula/letters/traits';
import { corePath, disk } from '../host/disk';
import { macrosOf, readConfiguration, type Configuration } from '../project/configuration';
import { configurationName } from '../project/readSettings';
import { reasonOf } from '../query/failure';
import { configuredBy, symbolsOf } from '../symbols/configured';
import type { Macros } from '../tex/macros';
import type { Model } from '../workspace/model';
import { respelled } from '../workspace/spelling';
import { wantsJson, type Options } from './options';
import { folderWith, reportMistakes } from './targets';
import { printJson, printLines } from './terminal';

/** What formulas are read and judged with. */
interface Setting extends Pick<Configuration, 'settings' | 'preambles'> {
  /** What the preambles define, and what the settings say of symbols. */
  readonly macros: Macros;
  readonly symbols: Symbols;
  readonly context: string | undefined;
  readonly model: Model | undefined;
}

export async function compareCommand(formulas: string[], options: Options, model: Model | undefined): Promise<number> {
  const isJson = wantsJson(options);
  if (formulas.length !== (options.pairs === undefined ? 2 : 0)) {
    throw new Error('compare takes two formulas, each in quotes, or --pairs FILE.');
  }
  const setting = await readSetting(options, model);
  if (options.pairs !== undefined) {
    for (const line of (await readArgument(options.pairs)).split('\n')) {
      if (!line.trim()) continue;
      const { answer, words } = await answerLine(line, setting);
      if (isJson) printJson(answer);
      else printLines([`${String(answer.id)}: ${words}`]);
    }
    return 0;
  }

  const comparison = await compareTyped(formulas[0]!, formulas[1]!, setting);
  if (isJson) printJson(comparison);
  else printLines(comparisonLines(comparison, formulas));
  const { verdict, evidence } = comparison;
  const isAccepted = verdict === 'equivalent' || (verdict === 'renamed' && options['allow-renaming']);
  return isAccepted && evidence !== 'model' ? 0 : 1;
}

/** That of the project around the working folder. The definitions of `--macros` come after its own. */
async function readSetting(options: Options, model: Model | undefined): Promise<Setting> {
  const root = await folderWith(configurationName, corePath('.'));
  const { settings, preambles, mistakes } = await readConfiguration(disk, root, undefined, (path) =>
    disk.readText(path),
  );
  reportMistakes(mistakes);
  const given = options.macros === undefined ? [] : [await readArgument(options.macros)];
  const macros = macrosOf([...preambles, ...given]);
  const symbols = symbolsOf(configuredBy(settings.symbols, macros));
  const { context } = options;
  return {
    settings,
    preambles: [...preambles, ...given],
    macros,
    symbols,
    context,
    model: settings.model ? model : undefined,
  };
}

/** The definitions that a verdict rests on are named. */
type Verdict = Omit<Comparison, 'definitions'> & { readonly definitions?: readonly string[] };

async function compareTyped(a: string, b: string, setting: Setting): Promise<Verdict> {
  const { settings, macros, symbols, context, model } = setting;
  const read: Pick<InContext, 'a' | 'b'> & Partial<InContext> =
    context || settings.symbols.declarations.length > 0
      ? readInContext([a, b], context ?? '', setting)
      : { a: parseTyped(a, macros, symbols), b: parseTyped(b, macros, symbols) };
  const { definitions, ...comparison } = await compare(read.a, read.b, model, read.places);
  return { ...comparison, ...(definitions?.length && { definitions: definitions.map(({ symbol }) => symbol) }) };
}

async function readArgument(path: string): Promise<string> {
  try {
    return await disk.readText(path);
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}.`, { cause: error });
  }
}

const pairSchema = z.object({
  a: z.string(),
  b: z.string(),
  macros: z.string().nullish(),
  context: z.string().nullish(),
});

interface Answer extends Verdict {
  readonly id: unknown;
  readonly error?: string;
}

async function answerLine(line: string, setting: Setting): Promise<{ answer: Answer; words: string }> {
  let id: unknown = null;
  try {
    const values = JSON.parse(line) as { id?: unknown } | null;
    id = values?.id ?? null;
    const { a, b, macros: preamble, context } = pairSchema.parse(values);
    const preambles = preamble ? [...setting.preambles, preamble] : setting.preambles;
    const macros = preamble ? readPreamble(preamble, setting.macros) : setting.macros;
    const comparison = await compareTyped(a, b, { ...setting, macros, preambles, context: context ?? setting.context });
    return { answer: { id, ...comparison }, words: headline(comparison, [a, b]) };
  } catch (cause) {
    const error =
      cause instanceof z.ZodError ? 'a line needs "a", "b" and any "macros" and "context" as strings' : reasonOf(cause);
    const answer: Answer = {
      id,
      verdict: 'unknown',
      evidence: 'none',
      score: null,
      standardized: { a: '', b: '' },
      error,
    };
    return { answer, words: `unknown (${error})` };
  }
}

function headline({ verdict, evidence, renaming, reason, guesses }: Verdict, formulas: readonly string[]): string {
  if (evidence === 'model') return `likely ${verdict} (only the model vouches for it)`;
  if (verdict === 'unknown') return reason ? `unknown (${reason})` : verdict;
  const guessed = guesses ? `, if ${respelled(listInWords(guesses), formulas)}` : '';
  const how = { 'standard-form': ' (same standardized form)', numeric: ' (checked numerically)', syntax: '', none: '' };
  return `${verdict}${renaming ? `, with ${renamingInWords(renaming, formulas)}` : ''}${guessed}${how[evidence]}`;
}

function comparisonLines(comparison: Verdict, formulas: readonly string[]): string[] {
  const { standardized, counterexample, assumptions = [], definitions, score } = comparison;
  const details = [`A: ${standardized.a}`, `B: ${standardized.b}`];
  if (counterexample) {
    const point = Object.entries(counterexample.at).map(([name, value]) => `${name} = ${value}`);
    details.push(
      `${point.length > 0 ? `At ${respelled(point.join(', '), formulas)}: ` : ''}A is ${counterexample.a} and B is ${counterexample.b}.`,
    );
  }
  const isGuess = (assumption: string): boolean => comparison.guesses?.includes(assumption.slice(0, -1)) ?? false;
  details.push(
    ...assumptions
      .filter((assumption) => !isGuess(assumption))
      .map((assumption) => `Assumption: ${respelled(assumption, formulas)}`),
  );
  if (definitions) details.push(`Using the definition of ${respelled(listInWords(definitions), formulas)}.`);
  if (score !== null) details.push(`Model score: ${score.toFixed(3)}`);
  return [headline(comparison, formulas), ...details.map((detail) => `  ${detail}`)];
}
