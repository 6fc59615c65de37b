import type { Region } from '../../document/document';
import type { Display } from '../../indexing/displays';
import type { Span } from '../../tex/token';
import { expandedDisplayOf, type ExpandedDisplay } from '../../workspace/expandedDisplay';
import { rowsOf } from '../../workspace/numbering';
import { blocksAround, labelOf, type Occurrence } from '../../workspace/occurrence';
import { touchesUncertainty } from '../repairs/uncertainties';
import type { SourceFix } from '../suspicion';
import { punctuationOfBare } from './bareDisplay';
import { latexReference } from './latexReference';
import { markdownReference } from './markdownReference';
import { onlyRecalls } from './sentence';

/** The fix that puts a reference to the earlier equation in place of a display, where that loses nothing. */
export function referenceFix(laterDisplay: Display, earlierDisplay: Display): SourceFix | undefined {
  const [later, earlier] = [laterDisplay.occurrence, earlierDisplay.occurrence];
  const label = labelOf(earlier);
  const isLatex = later.document.language === 'latex';
  if (label === undefined || /[\\{}%#`]/.test(label) || labelOf(later) !== undefined) return undefined;
  if (laterDisplay.root !== earlierDisplay.root || isLatex !== (earlier.document.language === 'latex'))
    return undefined;
  if (!saysTheSame(laterDisplay, earlierDisplay) || !onlyRecalls(later, earlier)) return undefined;

  const [written, first] = [expandedDisplayOf(later), expandedDisplayOf(earlier)];
  const punctuation = punctuationOfBare(written, first, later.region.macros);
  if (punctuation === undefined || !isNamedBy(label, earlier, first) || renumbers(laterDisplay, written))
    return undefined;
  const newText = isLatex
    ? latexReference(later, label, punctuation)
    : markdownReference(later, earlier, label, punctuation);
  if (newText === undefined || mayBeLeftOut(earlier)) return undefined;
  const { start, end, body } = later.region;
  const edits = [{ start: start - body.start, end: end - body.start, newText }];
  return touchesUncertainty(later, edits) ? undefined : { title: `Refer to ${label} instead`, edits };
}

/** Another form is worth its own display, and a condition on either statement is not carried over. */
function saysTheSame(later: Display, earlier: Display): boolean {
  const isPlain = ({ occurrence: { formula } }: Display): boolean =>
    formula.status === 'understood' && formula.conditions.length === 0;
  const isStated = earlier.forms.some(({ hash }) => hash === later.forms[0]!.hash);
  return later.occurrence.formulas.length === 1 && isPlain(later) && isPlain(earlier) && isStated;
}

/** Whether a reference to the label prints a number, and leads a reader to this formula and no other. */
function isNamedBy(
  label: string,
  { passage, region, formula, formulas }: Occurrence,
  written: ExpandedDisplay,
): boolean {
  if (region.label === label) {
    return formulas.length === 1 && passage.regions.filter((other) => other.label === label).length === 1;
  }
  const command = `\\label{${label}}`;
  if (passage.text.indexOf(command) !== passage.text.lastIndexOf(command)) return false;
  const shift = written.formula.start - formula.start;
  const holds = (row: Span, { start, end }: Span): boolean => start + shift < row.end && end + shift > row.start;
  const [row, ...others] = rowsOf(written).filter((each) => each.isNumbered && holds(each, formula));
  if (row === undefined || others.length > 0 || !row.labels.includes(label)) return false;
  return formulas.every((other) => other === formula || !holds(row, other));
}

/** Authors and their readers also cite equations by their printed numbers. So only the last number may go. */
function renumbers({ occurrence, root }: Display, written: ExpandedDisplay): boolean {
  if (!rowsOf(written).some(({ isNumbered }) => isNumbered)) return false;
  const { document, passage, region } = occurrence;
  const { text, regions } = passage;
  if (root !== document.path || passage !== document.passages.at(-1)) return true;
  const mayHaveNumber = ({ start, display }: Region): boolean =>
    display && start > region.start && !/^(?:\\\[|\$\$|\\begin\{\w+\*\})/.test(text.slice(start, start + 40));
  return regions.some(mayHaveNumber) || /\\(?:input|include|subfile|(?:sub)?import)\b/.test(text.slice(region.end));
}

const optionalEnvironment = /solution|answer|hint/i;
const conditionalMark = /\\newif\s*\\\w+|\\(?:(if(?!f\b|thenelse|toggle|bool)[a-zA-Z@]*)|(fi))(?![a-zA-Z])|\\[^]|%.*/g;

/** Whether some edition of the document may lack an equation, and so its label. */
function mayBeLeftOut(occurrence: Occurrence): boolean {
  const { passage, region } = occurrence;
  if (blocksAround(occurrence).some(({ kind, name }) => kind === 'environment' && optionalEnvironment.test(name)))
    return true;
  const rest = passage.text.slice(region.end);
  if (!/\\fi(?![a-zA-Z])/.test(rest)) return false;
  let depth = 0;
  for (const [, opens, closes] of rest.matchAll(conditionalMark)) {
    if (opens) depth++;
    else if (closes && --depth < 0) return true;
  }
  return false;
}
