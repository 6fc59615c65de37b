import * as z from 'zod';
import { compare, type Comparison } from '../features/compare';
import { renamingInWords } from '../findings/naming';
import { parseFormula } from '../formula/read';
import { disk } from '../host/disk';
import { noMacros, type Macros } from '../tex/macros';
import { readPreamble } from '../tex/preamble';
import { reasonOf } from '../workspace/fileSystem';
import type { Model } from '../workspace/model';
import { wantsJson, type Options } from './options';
import { printJson, printLines } from './terminal';

export async function compareCommand(formulas: string[], options: Options, model: Model | undefined): Promise<number> {
  const isJson = wantsJson(options);
  if (formulas.length !== (options.pairs === undefined ? 2 : 0)) {
    throw new Error('compare takes two formulas, each in quotes, or --pairs FILE.');
  }
  const macros = options.macros === undefined ? noMacros : readPreamble(await readArgument(options.macros));
  if (options.pairs !== undefined) {
    for (const line of (await readArgument(options.pairs)).split('\n')) {
      if (!line.trim()) continue;
      const answer = await answerLine(line, macros, model);
      if (isJson) printJson(answer);
      else printLines([`${String(answer.id)}: ${answer.error ? `unknown (${answer.error})` : headline(answer)}`]);
    }
    return 0;
  }

  const comparison = await compare(parseFormula(formulas[0]!, macros), parseFormula(formulas[1]!, macros), model);
  if (isJson) printJson(comparison);
  else printLines(comparisonLines(comparison));
  const { verdict, evidence } = comparison;
  const isAccepted = verdict === 'equivalent' || (verdict === 'renamed' && options['allow-renaming']);
  return isAccepted && evidence !== 'model' ? 0 : 1;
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

async function answerLine(line: string, shared: Macros, model: Model | undefined): Promise<Answer> {
  let id: unknown = null;
  try {
    const values = JSON.parse(line) as { id?: unknown } | null;
    id = values?.id ?? null;
    const { a, b, macros: preamble } = pairSchema.parse(values);
    const macros = preamble ? readPreamble(preamble, shared) : shared;
    return { id, ...(await compare(parseFormula(a, macros), parseFormula(b, macros), model)) };
  } catch (cause) {
    const error = cause instanceof z.ZodError ? 'a line needs "a", "b" and any "macros" as strings' : reasonOf(cause);
    return { id, verdict: 'unknown', evidence: 'none', score: null, standardized: { a: '', b: '' }, error };
  }
}

function headline({ verdict, evidence, renaming, reason }: Comparison): string {
  if (evidence === 'model') return `likely ${verdict} (only the model vouches for it)`;
  if (verdict === 'unknown') return reason ? `unknown (${reason})` : verdict;
  const how = { 'standard-form': ' (same standardized form)', numeric: ' (checked numerically)', syntax: '', none: '' };
  return `${verdict}${renaming ? `, with ${renamingInWords(renaming)}` : ''}${how[evidence]}`;
}

function comparisonLines(comparison: Comparison): string[] {
  const { standardized, counterexample, assumptions = [], score } = comparison;
  const details = [`A: ${standardized.a}`, `B: ${standardized.b}`];
  if (counterexample) {
    const point = Object.entries(counterexample.at).map(([name, value]) => `${name} = ${value}`);
    details.push(
      `${point.length > 0 ? `At ${point.join(', ')}: ` : ''}A is ${counterexample.a} and B is ${counterexample.b}.`,
    );
  }
  details.push(...assumptions.map((assumption) => `Assumption: ${assumption}`));
  if (score !== null) details.push(`Model score: ${score.toFixed(3)}`);
  return [headline(comparison), ...details.map((detail) => `  ${detail}`)];
}
