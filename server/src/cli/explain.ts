import { checkOnThreads } from '../features/checkOnThreads';
import { explain, type Explanation, type Neighbour } from '../features/explain';
import type { ClaimState } from '../findings/claimReports';
import { corePath } from '../host/disk';
import { otherCores } from '../host/threads/threads';
import { wantsJson, type Options } from './options';
import { positionInWords, withRelativePath } from './output/places';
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

export async function explainCommand(operands: string[], options: Options): Promise<number> {
  const isJson = wantsJson(options);
  const [, written, cell, line] = (operands.length === 1 && placePattern.exec(operands[0]!)) || [];
  if (!written) throw new Error('explain takes one place, as FILE:LINE, or in a notebook as "FILE:cell N:LINE".');
  const [{ snapshot }] = (await loadTargets([written], undefined)) as [Target];
  const file = corePath(written);
  const document = snapshot.document(file);
  if (!document) throw new Error(`${written}: explain takes a file, not a folder.`);
  if ((document.language === 'notebook') !== (cell !== undefined))
    throw new Error(`${written}: a place has a cell in a notebook, and only there: "FILE:cell N:LINE".`);
  const report = await checkOnThreads(snapshot, otherCores);
  const formulas = explain(report, { file, line: Number(line), cell: cell === undefined ? undefined : Number(cell) });
  if (isJson) printJson({ formulas: formulas.map(withRelativePaths) });
  else printLines(formulas.flatMap(linesOf));
  if (formulas.length === 0) notify(`There is no formula at ${operands[0]}.`);
  return formulas.length > 0 ? 0 : 1;
}

function withRelativePaths(formula: Explanation): Explanation {
  const claims = formula.claims.map((claim) => ({ ...claim, premises: claim.premises.map(withRelativePath) }));
  return { ...withRelativePath(formula), claims, consequences: formula.consequences.map(withRelativePath) };
}

function placeInWords(formula: Neighbour): string {
  return `${positionInWords(formula)}${formula.label ? ` (${formula.label})` : ''}`;
}

function linesOf(formula: Explanation): string[] {
  const { text, latex, problem, claims, reason, consequences } = formula;
  const listed = (others: readonly Neighbour[], indent: string): string[] =>
    others.map((other) => `${indent}${placeInWords(other)}: ${other.latex}`);
  const indent = claims.length > 1 ? '    ' : '  ';
  return [
    `${placeInWords(formula)}: ${onOneLine(text)}`,
    `  Read as: ${latex}${problem ? ` (${problem})` : ''}`,
    ...claims.flatMap((claim) => [
      ...(claims.length > 1 ? [`  ${claim.latex}`] : []),
      `${indent}${verdicts[claim.state]}${claim.reason ? `: ${claim.reason.replace(/\.$/, '')}` : ''}.`,
      ...listed(claim.premises, `${indent}  `),
    ]),
    ...(reason ? [`  Not checked: ${reason}.`] : []),
    ...(consequences.length > 0 ? ['  From it follow:', ...listed(consequences, '    ')] : []),
  ];
}
