import { checkOnThreads } from '../features/checkOnThreads';
import { explain, type Explanation, type Neighbour } from '../features/explain';
import { standardInWords, withDollars } from '../features/standard';
import type { ClaimState } from '../findings/claimReports';
import { corePath } from '../host/disk';
import { otherCores } from '../host/threads/threads';
import type { Model } from '../workspace/model';
import { wantsJson, type Options } from './options';
import { positionInWords, withRelativePath } from './output/places';
import { standardJson } from './output/standard';
import { paceWithProgress } from './progress';
import { loadTargets, type Target } from './targets';
import { notify, onOneLine, printJson, printLines } from './terminal';

const verdicts: Readonly<Record<ClaimState, string>> = {
  verified: 'Verified',
  derived: 'Follows',
  definition: 'A definition',
  supposed: 'Supposed, and not claimed',
  wrong: 'Reported',
  unchecked: 'Not checked',
};

/** A column after the line is allowed, so that the place of a finding can be pasted. */
const placePattern = /^(.+?)(?::cell (\d+))?:(\d+)(?::\d+)?$/;

export async function explainCommand(operands: string[], options: Options, model: Model | undefined): Promise<number> {
  const isJson = wantsJson(options);
  const [, written, cell, line] = (operands.length === 1 && placePattern.exec(operands[0]!)) || [];
  if (!written) throw new Error('explain takes one place, as FILE:LINE, or in a notebook as "FILE:cell N:LINE".');
  const [{ project, snapshot }] = (await loadTargets([written], undefined)) as [Target];
  const file = corePath(written);
  const document = snapshot.document(file);
  if (!document) throw new Error(`${written}: explain takes a file, not a folder.`);
  if ((document.language === 'notebook') !== (cell !== undefined))
    throw new Error(`${written}: a place has a cell in a notebook, and only there: "FILE:cell N:LINE".`);
  const report = await checkOnThreads(project, otherCores, paceWithProgress());
  const position = { file, line: Number(line), cell: cell === undefined ? undefined : Number(cell) };
  const formulas = await explain(report, position, snapshot.settings.model ? model : undefined);
  if (isJson) printJson({ formulas: formulas.map(jsonOf) });
  else printLines(formulas.flatMap(linesOf));
  if (formulas.length === 0) notify(`There is no formula at ${operands[0]}.`);
  return formulas.length > 0 ? 0 : 1;
}

function jsonOf(formula: Explanation): object {
  const claims = formula.claims.map((claim) => ({ ...claim, premises: claim.premises.map(withRelativePath) }));
  const standard = formula.standard && standardJson(formula.standard);
  return { ...withRelativePath(formula), standard, claims, consequences: formula.consequences.map(withRelativePath) };
}

function placeInWords(formula: Neighbour): string {
  return `${positionInWords(formula)}${formula.label ? ` (${formula.label})` : ''}`;
}

function linesOf(formula: Explanation): string[] {
  const { text, latex, problem, standard, claims, reason, consequences } = formula;
  const listed = (others: readonly Neighbour[], indent: string): string[] =>
    others.map((other) => `${indent}${placeInWords(other)}: ${other.latex}`);
  const indent = claims.length > 1 ? '    ' : '  ';
  return [
    `${placeInWords(formula)}: ${onOneLine(text)}`,
    `  Read as: ${latex}${problem ? ` (${problem})` : ''}`,
    ...(standard ? [`  It ${standard.isPart ? 'contains' : 'is'} ${standardInWords(standard, withDollars)}.`] : []),
    ...claims.flatMap((claim) => [
      ...(claims.length > 1 ? [`  ${claim.latex}`] : []),
      `${indent}${verdicts[claim.state]}${claim.reason ? `: ${claim.reason.replace(/\.$/, '')}` : ''}.`,
      ...listed(claim.premises, `${indent}  `),
    ]),
    ...(reason ? [`  Not checked: ${reason}.`] : []),
    ...(consequences.length > 0 ? ['  From it follow:', ...listed(consequences, '    ')] : []),
  ];
}
