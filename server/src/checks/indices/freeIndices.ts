import { listInWords } from '../../claims/steps/overlooked';
import type { Formula } from '../../formula/formula';
import { isUsually } from '../../formula/letters/conventions';
import { breadthFirst, contains, type Node } from '../../formula/tree';
import { subjectIn } from '../../paragraphs/subjects';
import { misfitLimits } from '../../settings/limits/misfits';
import { kinKeyOf } from '../letters/kinship';
import { lineOf, lineOfFormula, splitLabel, variablesOfBinder, type Line, type Mention } from '../letters/line';
import { letterOf } from '../repairs/marks';
import { distinct, hasLetter, isEquation, isIndex, type IndexSlip } from './slip';

// What one side of an equation depends on, the other must too.

interface Side {
  readonly node: Node;
  readonly line: Line;
  readonly free: readonly Mention[];
}

function sideOf(node: Node): Side {
  const line = lineOf(node);
  return { node, line, free: line.mentions.filter(({ isBound }) => !isBound) };
}

function hasFree({ free, node }: Side, letter: string): boolean {
  const isInWord = (): boolean => hasLetter(letter, node) && !distinct(lineOf(node).mentions).includes(letter);
  return free.some((each) => each.letter === letter) || isInWord();
}

/** An index that a sum binds, and that also stands outside it in one side alone. */
function escapeIn(sides: readonly Side[], { tree, conditions }: Formula): IndexSlip | undefined {
  const nodes = breadthFirst(tree);
  const summed = nodes.flatMap((node) => (node.op === 'series' ? variablesOfBinder(node) : []));
  if (summed.length === 0) return undefined;
  const spared = new Set(
    nodes.flatMap((node) =>
      // In the bound of its own sum, as in n_i, the letter is a label.
      node.op === 'series'
        ? breadthFirst(node.upper).filter((part) => part.name === node.variable.name)
        : bindsUnsaid(node)
          ? breadthFirst(node)
          : node.op === 'index' && node.subscript.op === 'relation'
            ? breadthFirst(node.subscript)
            : [],
    ),
  );
  const escaped = sides.flatMap((side) => {
    const isOwn = ({ letter }: Mention): boolean =>
      summed.includes(letter) &&
      !sides.some((other) => other !== side && hasFree(other, letter)) &&
      !hasLetter(letter, ...conditions) &&
      side.free.every(
        (each) =>
          each.letter !== letter ||
          ((isIndex(each) || (each.role === 'argument' && side !== sides[0] && isUsually(letter, 'index'))) &&
            !spared.has(each.node) &&
            isQuantity(each.bearer)),
      );
    return side.free.filter(isOwn);
  });
  const [stranger] = escaped;
  if (distinct(escaped).length !== 1) return undefined;
  const message = `${stranger!.letter} is summed over, so it means nothing here, outside that sum.`;
  return { sort: 'escape', at: stranger!, message, stranger: stranger! };
}

/** A set or a mean of `x_i` is over all i, a case may hold for each, and `i'` is another index. */
function bindsUnsaid({ op, name, args }: Node): boolean {
  if (op === 'list') return /^\\(?:\{|langle)/.test(name);
  if (op === 'call') return isUsually(letterOf(args[0]!).name, 'name') && !/^\\mathcal/.test(letterOf(args[0]!).name);
  return op === 'cases' || op === 'prime' || /^(?:expectation|variance|covariance|\\bar)$/.test(name);
}

/** Some authors type a sum as a capital sigma. */
function isQuantity(bearer: Mention | undefined): boolean {
  return bearer !== undefined && !/^\\(?:Sigma|Pi|mathbb\{E\})$/.test(bearer.letter);
}

function isCounting(mention: Mention): boolean {
  return isIndex(mention) && mention.name === mention.letter && isUsually(mention.letter, 'index');
}

/** An index that stands once, where the first side has another, or the sum around it has. */
function strangerIn([first, ...rest]: readonly Side[], { conditions }: Formula): IndexSlip | undefined {
  const left = distinct(first!.free.filter((each) => each.role === 'below' && /^[i-nt]$/.test(each.letter)));
  const all = [first!, ...rest].flatMap(({ line }) => line.mentions);
  for (const side of rest) {
    const strangers = side.free.filter(
      (each) => isCounting(each) && all.filter(({ letter }) => letter === each.letter).length === 1,
    );
    const [stranger, another] = strangers;
    if (
      !stranger ||
      another ||
      subjectIn(side.node) ||
      side.line.glyphs.includes('\\dots') ||
      first!.line.glyphs.includes('matrix')
    )
      continue;
    if (hasLetter(stranger.letter, first!.node, ...conditions) || !isQuantity(stranger.bearer)) continue;
    const around = breadthFirst(side.node).filter((node) => contains(node, (each) => each === stranger.node));
    // The entries of a vector have labels, and a set or a case has an index of its own.
    if (around.some((node) => node.op === 'matrix' || (bindsUnsaid(node) && !node.name.includes('angle')))) continue;
    const own = [...left, ...around.flatMap((node) => (node.op === 'series' ? variablesOfBinder(node) : []))];
    const beside = side.line.mentions.filter(({ bearer }) => bearer === stranger.bearer).map(({ letter }) => letter);
    const wanted = own.filter((letter) => !beside.includes(letter));
    const absent = wanted.filter((letter) => !hasLetter(letter, side.node));
    const [meant, other] = absent.length > 0 ? absent : wanted;
    if (!meant) continue;
    const message = `The index ${stranger.letter} stands only here. The rest of the formula has ${listInWords([...new Set(own)])}.`;
    return { sort: 'free', at: stranger, message, meant: other ? undefined : meant, stranger, missed: meant };
  }
  return undefined;
}

/** Values of these may stand for what depends on any variable. */
function isFunctionOfUnknown({ node, role }: Mention): boolean {
  return role === 'plain' && (node.traits?.dependsOn.length ?? 0) > 0;
}

/** `f(x) = t^2`, and `u(x, y) = X(x) T(t)`. */
function argumentIn([first, second]: readonly Side[], { conditions }: Formula): IndexSlip | undefined {
  const head = first!.node;
  const args = head.op === 'call' ? head.args.slice(1) : [];
  if (args.length === 0 || !args.every(({ op, name }) => op === 'symbol' && !splitLabel(name)[1])) return undefined;
  const letters = new Set(second!.line.mentions.map(({ letter }) => kinKeyOf(letter)));
  const [missed, another] = first!.free.filter(({ node }) => args.includes(node) && !letters.has(kinKeyOf(node.name)));
  if (!missed || another || second!.free.some(isFunctionOfUnknown)) return undefined;
  // The right side may be the same function at another point, or a transform.
  const isOtherPoint = second!.line.mentions.some(({ name }) => name === first!.free[0]!.name);
  if (isOtherPoint || second!.line.glyphs.some((glyph) => /^\\(?:\{|math(?:cal|scr))/.test(glyph))) return undefined;
  const known = lineOf(head, ...conditions).mentions.map(({ letter }) => kinKeyOf(letter));
  const isVariable = ({ letter, name, role }: Mention): boolean =>
    letter === name && role !== 'below' && (args.length > 1 ? /^[xyzt]$/ : /^[xt]$/).test(letter);
  const strangers = second!.free.filter((each) => isVariable(each) && !known.includes(each.letter));
  const [stranger] = strangers;
  const isUsual = (args.length > 1 ? /^[xyzts]$/ : /^[xts]$/).test(missed.letter);
  if (!stranger || distinct(strangers).length > 1 || !isUsual || subjectIn(second!.node)) return undefined;
  const message = `The left side is a function of ${missed.letter}, but the right side has ${stranger.letter} and no ${missed.letter}.`;
  return { sort: 'argument', at: missed, message, stranger, missed: missed.letter };
}

export function slipOfSides(formula: Formula): IndexSlip | undefined {
  const { tree } = formula;
  if (!isEquation(tree) || tree.args.length > misfitLimits.sides) return undefined;
  const hasIndices = lineOfFormula(formula).mentions.some(isCounting) || contains(tree, ({ op }) => op === 'series');
  if (!hasIndices && tree.left.op !== 'call') return undefined;
  const sides = tree.args.map(sideOf);
  return escapeIn(sides, formula) ?? strangerIn(sides, formula) ?? argumentIn(sides, formula);
}
