import type { Hover as EditorHover, HoverParams } from 'vscode-languageserver';
import { nameDefined } from '../../definitions/wording';
import { movedBy } from '../../document/move';
import { reversed } from '../../equivalence/judgement';
import type { Match } from '../../features/find';
import type { FormulaHover, Hover } from '../../features/hover';
import { standardInWords, type Standard } from '../../features/standard';
import type { StepReport } from '../../findings/stepReports';
import { printLatex } from '../../formula/print';
import type { Restatement } from '../../indexing/restatements';
import type { Pace } from '../../query/pace';
import { editorLimits } from '../../settings/limits/editor';
import type { Span } from '../../tex/token';
import { labelOf, placeOf, type Occurrence } from '../../workspace/occurrence';
import type { Addresses } from '../addresses';
import type { View } from '../liveCheck';
import type { Session } from '../session';
import { counted, withGreekLetters } from '../wording';
import { matchInWords } from './evidence';
import { markdown, plainText, type Markup } from './markup';
import { quickHover } from './quickHover';

function stepInWords({ state, reason }: StepReport): [verdict: string, detail: string] {
  switch (state) {
    case 'verified':
      return ['✓ Step verified', `checked numerically${reason ? `, ${reason}` : ''}`];
    case 'derived':
      return ['✓ Follows', `${reason}; checked numerically`];
    case 'wrong':
      return ['✗ Wrong step', reason ?? 'its two sides are not equal'];
    case 'definition':
      return ['Definition', 'this step gives a name its meaning, so there is nothing to check'];
    case 'unchecked':
      return ['Step not checked', reason ?? 'it could not be evaluated'];
  }
}

/** Words a hover. Each section is a list of paragraphs. */
class HoverWriter {
  constructor(
    private readonly markup: Markup,
    private readonly addresses: Addresses,
    private readonly file: string,
    private readonly isStillReading: boolean,
    private readonly restatements: readonly Restatement[],
    private readonly view: View | undefined,
  ) {}

  write({ definition, formula }: Hover): string {
    const sections = [definition ? this.#definition(definition) : [], ...(formula ? this.#formula(formula) : [])];
    return sections
      .filter((paragraphs) => paragraphs.length > 0)
      .map((paragraphs) => paragraphs.join('\n\n'))
      .join('\n\n---\n\n');
  }

  #definition({ symbol, occurrence, span }: NonNullable<Hover['definition']>): string[] {
    const { markup } = this;
    return [
      `${markup.code(nameDefined({ symbol, occurrence }))} is defined at ${this.#link(occurrence, span)}`,
      markup.formula(printLatex(occurrence.formula.tree)),
    ];
  }

  #formula({ occurrence, standardized, equivalents, standard, step }: FormulaHover): string[][] {
    const { markup } = this;
    const { status, problem = '' } = occurrence.formula;
    if (status === 'failed') return [[markup.text(`EqLens could not read this formula: ${problem}.`)]];
    const form = [markup.strong('Standardized form'), markup.formula(standardized)];
    if (status === 'partial') form.push(markup.text(`Partly understood: ${problem}.`));
    const [verdict, detail] = step ? stepInWords(step) : [];
    const stepSection = verdict ? [`${markup.strong(verdict)}: ${markup.text(withGreekLetters(detail!))}.`] : [];
    return [stepSection, standard ? [this.#standard(standard)] : [], form, this.#places(equivalents, occurrence)];
  }

  #standard(standard: Standard): string {
    const { strong, text, code } = this.markup;
    const words = standardInWords(standard, { words: text, math: (latex) => code(withGreekLetters(latex)) });
    return `${strong(standard.isPart ? 'Contains a standard formula' : 'Standard formula')}: ${words}.`;
  }

  #places(equivalents: readonly Match[], occurrence: Occurrence): string[] {
    const caveat = this.isStillReading ? ['Not all files have been read yet.'] : [];
    if (equivalents.length === 0) return caveat;
    const lines = equivalents.slice(0, editorLimits.hoverPlaces).map((match) => {
      const evidence = this.markup.text(this.#evidence(match, occurrence));
      return `- ${this.#link(match.occurrence, match.span)} — ${evidence}`;
    });
    const rest = equivalents.length - lines.length;
    if (rest > 0) lines.push(`- and ${rest.toLocaleString('en')} more`);
    return [this.markup.strong(`Also in ${counted(equivalents.length, 'other place')}`), lines.join('\n'), ...caveat];
  }

  /** A finding that names a renaming stands in the same hover, so every line then gives it in the finding's direction. */
  #evidence(match: Match, occurrence: Occurrence): string {
    const reported = this.restatements.find(({ display }) => display.occurrence === occurrence);
    if (!reported?.judgement.renaming || !match.judgement.renaming) return matchInWords(match, occurrence)!;
    const isOriginal = reported.originals.some((original) => original.occurrence === match.occurrence);
    const { renaming } = isOriginal ? reported.judgement : reversed(match.judgement);
    return `here ${matchInWords({ ...match, judgement: { ...match.judgement, renaming } }, occurrence)}`;
  }

  #link(occurrence: Occurrence, span: Span): string {
    const { view } = this;
    const isOfView = view?.snapshot.document(occurrence.document.path) === occurrence.document;
    const place = movedBy(placeOf(occurrence, span), isOfView ? view.moves : []);
    const fragment = `${place.cell === undefined ? '' : `cell${place.cell}`}L${place.line},${place.column}`;
    const isNearby = place.file === this.file && place.cell === undefined;
    const name = isNearby ? `line ${place.line}` : this.addresses.shortName(place);
    const link = this.markup.link(name, `${this.addresses.uriOf(place.file)}#${fragment}`);
    const label = labelOf(occurrence);
    return label ? `${link} ${this.markup.code(label)}` : link;
  }
}

export async function hover(session: Session, params: HoverParams, pace: Pace): Promise<EditorHover | null> {
  const here = session.locate(params.textDocument.uri, params.position);
  if (!here) return null;
  const { hover: found, view } = await quickHover(here.live, here.position, pace);
  if (!found) return null;
  const formats = session.client.capabilities.textDocument?.hover?.contentFormat;
  const markup = formats && !formats.includes('markdown') ? plainText : markdown;
  const [{ state }, report] = [here.live, view?.report ?? here.live.report];
  const writer = new HoverWriter(
    markup,
    session.addresses,
    here.position.file,
    state !== 'ready',
    report?.restatements ?? [],
    view,
  );
  const value = writer.write(found);
  return { contents: { kind: markup.kind, value }, range: session.addresses.spotOf(found.place).range };
}
