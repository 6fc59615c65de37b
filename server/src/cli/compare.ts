import * as z from 'zod';
import { readPreamble } from '../document/preamble';
import { compare, type Comparison } from '../features/compare';
import { parseTyped } from '../features/search/typedFormula';
import { renamingInWords } from '../findings/naming';
import { corePath, disk } from '../host/disk';
import { configurationName } from '../settings/readSettings';
import type { SymbolRoles } from '../settings/symbolRoles';
import { noMacros, type Macros } from '../tex/macros';
import { mistakeInWords, readConfiguration } from '../workspace/configuration';
import { reasonOf } from '../workspace/fileSystem';
import type { Model } from '../workspace/model';
import { respelled } from '../workspace/spelling';
import { wantsJson, type Options } from './options';
import { folderWith } from './targets';
import { printJson, printLines } from './terminal';

/** What formulas are read and judged with. */
interface Setting {
  readonly macros: Macros;
  readonly roles: SymbolRoles;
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
  if (mistakes.length > 0) throw new Error(mistakes.map(mistakeInWords).join('\n'));
  const given = options.macros === undefined ? [] : [await readArgument(options.macros)];
  const macros = [...preambles, ...given].reduce((before, text) => readPreamble(text, before), noMacros);
  return { macros, roles: settings.symbols, model: settings.model ? model : undefined };
}

function compareTyped(a: string, b: string, { macros, roles, model }: Setting): Promise<Comparison> {
  return compare(parseTyped(a, macros, roles), parseTyped(b, macros, roles), model, roles);
}

async function readArgument(path: string): Promise<string> {
  try {
    return await disk.readText(path);
  } catch (error) {
    throw new Error(`${path}: ${reasonOf(error)}.`, { cause: error });
  }
}

const pairSchema = z.object({ a: z.string(), b: z.string(), macros: z.string().nullish() });

interface Answer extends Comparison {
  readonly id: unknown;
  readonly error?: string;
}

async function answerLine(line: string, setting: Setting): Promise<{ answer: Answer; words: string }> {
  let id: unknown = null;
  try {
    const values = JSON.parse(line) as { id?: unknown } | null;
    id = values?.id ?? null;
    const { a, b, macros: preamble } = pairSchema.parse(values);
    const macros = preamble ? readPreamble(preamble, setting.macros) : setting.macros;
    const comparison = await compareTyped(a, b, { ...setting, macros });
    return { answer: { id, ...comparison }, words: headline(comparison, [a, b]) };
  } catch (cause) {
    const error = cause instanceof z.ZodError ? 'a line needs "a", "b" and any "macros" as strings' : reasonOf(cause);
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

function headline({ verdict, evidence, renaming, reason }: Comparison, formulas: readonly string[]): string {
  if (evidence === 'model') return `likely ${verdict} (only the model vouches for it)`;
  if (verdict === 'unknown') return reason ? `unknown (${reason})` : verdict;
  const how = { 'standard-form': ' (same standardized form)', numeric: ' (checked numerically)', syntax: '', none: '' };
  return `${verdict}${renaming ? `, with ${renamingInWords(renaming, formulas)}` : ''}${how[evidence]}`;
}

function comparisonLines(comparison: Comparison, formulas: readonly string[]): string[] {
  const { standardized, counterexample, assumptions = [], score } = comparison;
  const details = [`A: ${standardized.a}`, `B: ${standardized.b}`];
  if (counterexample) {
    const point = Object.entries(counterexample.at).map(([name, value]) => `${name} = ${value}`);
    details.push(
      `${point.length > 0 ? `At ${respelled(point.join(', '), formulas)}: ` : ''}A is ${counterexample.a} and B is ${counterexample.b}.`,
    );
  }
  details.push(...assumptions.map((assumption) => `Assumption: ${respelled(assumption, formulas)}`));
  if (score !== null) details.push(`Model score: ${score.toFixed(3)}`);
  return [headline(comparison, formulas), ...details.map((detail) => `  ${detail}`)];
}
