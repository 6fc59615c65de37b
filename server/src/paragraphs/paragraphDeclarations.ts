import { isUsually } from '../formula/letters/conventions';
import { isOp, ungrouped, type Node } from '../formula/tree';
import { groupBy } from '../query/lists';
import { query } from '../query/query';
import type { Span } from '../tex/token';
import { combined, type Declaration } from './declaration';
import { descriptionsIn, type Description, type FormulaShapes } from './descriptions';
import { ofSizes, saidByFormula, sizesIn, variablesAmong } from './formulaDeclarations';
import { isDeclared, leadOf } from './leads';
import type { Paragraph } from './paragraph';
import { plainTextOf } from './plainText';
import { isUsualConstant, squareOf, subjectsOf, type Subject } from './subjects';
import type { Syntax } from './syntax';
import { dimensionInPhrase } from './words/dimensions';
import { meaningOfNoun, propertiesAmong, singularOf } from './words/nouns';

/** A declaration at its place in a paragraph. */
export interface PlacedDeclaration extends Declaration {
  /** The position of its formula among the paragraph's, and of the first formula for which it holds. */
  readonly index: number;
  readonly from: number;
  /** The symbol in that formula. */
  readonly span: Span;
  /** "Let" brings it in, or the sentence explains it. Otherwise it only adds to what is known. */
  readonly isIntroduction: boolean;
}

/** Words for `e` and `\pi` themselves. */
const usualMeaning = /constant|number|base|ratio|euler|circle|irrational|angle|period|radian|value|area|limit/i;

/** What a region's formulas are about, and what they say of that by themselves. */
interface Stated {
  readonly subjects: readonly Subject[];
  readonly facts: readonly (readonly [Subject, Omit<Declaration, 'name'>])[];
}

const none: readonly never[] = [];

function statedIn({ formulas }: Syntax): Stated {
  let subjects: readonly Subject[] = none;
  let facts: Stated['facts'] = none;
  const note = (tree: Node): void => {
    if (isOp(tree, 'list', '') || isOp(tree, 'operator', '\\forall')) return tree.args.forEach(note);
    if (isLone(tree)) return;
    for (const subject of subjectsOf(tree)) {
      const said = subject.written.op === 'pow' ? undefined : saidByFormula(tree, subject);
      if (said) facts = [...facts, [subject, said]];
    }
  };
  for (let i = 0; i < formulas.length; i++) {
    const { tree, conditions } = formulas[i]!;
    if (i === 0) subjects = subjectsOf(tree);
    else if (isLone(tree)) subjects = subjects.concat(subjectsOf(tree));
    note(tree);
    conditions.forEach(note);
  }
  return { subjects, facts };
}

/** All that a paragraph's sentences and formulas say of its symbols, in the order in which it comes into force. */
export const declarationsIn = query((paragraph: Paragraph): readonly PlacedDeclaration[] => {
  const { syntaxes } = paragraph;
  const stated = syntaxes.map(statedIn);
  const sizesAt = (index: number): string[] | undefined => {
    const { formulas, source } = syntaxes[index]!;
    return formulas.length === 1 ? sizesIn(ungrouped(formulas[0]!.tree), source) : undefined;
  };
  const shapes: FormulaShapes = {
    subjects: (index) => stated[index]!.subjects.length,
    isStatement: (index) => !isLone(syntaxes[index]!.formulas[0]!.tree),
    isSize: (index) => sizesAt(index) !== undefined,
  };
  const descriptions = stated.some(({ subjects }) => subjects.length > 0)
    ? descriptionsIn(plainTextOf(paragraph), shapes)
    : none;
  if (descriptions.length === 0 && stated.every(({ facts }) => facts.length === 0)) return none;
  const byFormula = groupBy(descriptions, ({ formula }) => formula);
  const seen = new Set<string>();
  const found: PlacedDeclaration[] = [];

  stated.forEach((own, index) => {
    const described = byFormula.get(index) ?? none;
    if (own.facts.length + described.length === 0) return;
    const said = new Map<Node, [Subject, Declaration]>();
    const add = (subject: Subject, facts: Omit<Declaration, 'name'>): void => {
      const declaration = { name: subject.variant ?? subject.name, ...facts };
      const earlier = said.get(subject.written)?.[1];
      said.set(subject.written, [subject, earlier ? combined(earlier, declaration) : declaration]);
    };
    for (const [subject, facts] of own.facts) add(subject, facts);
    for (const description of described) {
      const dependsOn = description.dependsOn?.flatMap((each) => stated[each]!.subjects.map(({ name }) => name));
      const sizes = description.size === undefined ? undefined : sizesAt(description.size);
      for (const subject of own.subjects) add(subject, saidInWords(description, subject, sizes, dependsOn));
    }
    if (said.size === 0) return;
    const at = { within: { paragraph }, index };
    const isLet = leadOf(at)?.word === 'let' || isDeclared(at);
    const isIntroduction = isLet || described.some(({ isExplanation }) => isExplanation);
    for (const [subject, declaration] of said.values()) {
      const placed = asMeant(
        subject,
        declaration,
        isIntroduction,
        isLet || leadOf(at) !== undefined || described.length > 0,
      );
      if (!placed) continue;
      // An explanation also speaks of the formulas that lead up to it.
      const from = isLet || seen.has(placed.name) ? index : 0;
      seen.add(placed.name);
      const { start, end } = subject.written;
      found.push({ ...placed, index, from, span: { start, end }, isIntroduction });
    }
  });
  return found.sort((a, b) => a.from - b.from);
});

function isLone(tree: Node): boolean {
  return tree.op !== 'relation' && !isOp(tree, 'operator', ':') && !(tree.op === 'list' && !tree.args.every(isLone));
}

function saidInWords(
  { text, noun, modifiers }: Description,
  subject: Subject,
  sizes: readonly string[] | undefined,
  dependsOn: readonly string[] = text ? variablesAmong(subject.args) : [],
): Omit<Declaration, 'name'> {
  if (!noun) return { properties: propertiesAmong(modifiers), dependsOn };
  const named = meaningOfNoun(noun, modifiers);
  // In "a density on the space of angles, $p(\theta)$" the nearest noun is not what is called.
  const isCalled = subject.args.length > 0;
  // "The class $c$" and "the interval $h$" are a label and a length.
  const isMember = isUsually(subject.name, 'member') && !/sets?$/.test(noun);
  const meaning = named.kind === 'set' && (isCalled || isMember) ? {} : named;
  const likelyKind = isCalled ? 'function' : meaning.likelyKind;
  const dimension = dimensionInPhrase(named.dimension, text);
  return {
    ...(sizes && ofSizes(sizes)),
    ...meaning,
    dimension,
    likelyKind,
    dependsOn,
    description: text,
    noun: singularOf(noun),
  };
}

/** A declaration without what its words were not meant to say of the symbol. */
function asMeant(
  { name, letter, written, variant, args }: Subject,
  declaration: Declaration,
  isIntroduction: boolean,
  isStipulated: boolean,
): Declaration | undefined {
  const { description = '', kind, likelyKind, properties = [] } = declaration;
  const isOtherThing = isIntroduction ? description !== '' : (kind ?? likelyKind ?? 'number') !== 'number';
  if (isUsualConstant(letter) && (usualMeaning.test(description) || !isOtherThing)) return undefined;
  // "The function $x^2$" is no name for x.
  if (written.op === 'pow' && variant === squareOf(name) && likelyKind !== 'number') return undefined;
  if (written.op === 'pow' && !variant) {
    const isLabel =
      written.exponent.op === 'symbol'
        ? isIntroduction && !/^an? /i.test(description) && kind !== 'function'
        : /^[01]$/.test(written.exponent.name);
    if (!isLabel || !description) return undefined;
    return { ...declaration, properties: [...properties, 'labelled above'] };
  }
  // "If $x > 0$" is one case, and $f(0) > 0$ is one value.
  const isGeneral = isStipulated && args.every(({ op }) => op === 'symbol');
  const kept =
    isGeneral && (isIntroduction || description !== '') ? properties : properties.filter((each) => each !== 'positive');
  const saysNothing = !description && !kind && !likelyKind && !declaration.dependsOn?.length;
  if (saysNothing && kept.length === 0) return undefined;
  // In "$S(t) \in [0, 1]$" it is the values that are numbers.
  const isCalled = kind === 'number' && args.length > 0;
  return { ...declaration, properties: kept, ...(isCalled && { kind: undefined, likelyKind: 'function' }) };
}
