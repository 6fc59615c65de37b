import { expand } from '../../tex/expand';
import { meanTheSame, type Macro, type Macros } from '../../tex/macros';
import { toSource } from '../../tex/tokenize';
import { delimiters, type Delimiter } from '../delimiters';
import { verbatimEnvironments } from './hidden';
import { includesIn } from './includeCommands';

/** What a project's own command or environment does to the text around it. */
export interface Role {
  /** The mathematics that it leaves open. */
  readonly opens?: Delimiter;
  /** The closer that it writes for mathematics that was opened before it. */
  readonly closes?: string;
  /** The arguments that it sets as mathematics, by their position. */
  readonly mathArguments: ReadonlyMap<number, Delimiter>;
  /** Text environments that it begins or ends, as `\begin{name}` and `\end{name}`. */
  readonly environments: readonly string[];
  readonly isVerbatim: boolean;
  /** Verbatim text follows it, as it follows `\verb`. */
  readonly quotes: boolean;
  /** It defines or includes something, so each call has to be expanded. */
  readonly acts: boolean;
  /** Besides acting, it typesets an argument. */
  readonly showsArguments: boolean;
  readonly swallows: boolean;
  /** It stands for a bracket, as when physicists let `\[` mean `\left[`. */
  readonly isBracket: boolean;
}

interface KnownRole {
  macros: Macros;
  readonly name: string;
  readonly uses: readonly string[];
  readonly role: Role;
}

const knownRoles = new WeakMap<Macro, KnownRole>();

/** Undefined for a name that the project does not define. */
export function roleOf(name: string, macros: Macros): Role | undefined {
  const macro = macros.get(name);
  if (!macro) return undefined;
  let known = knownRoles.get(macro);
  if (known?.name !== name || !meanTheSame(known.macros, macros, known.uses)) {
    knownRoles.set(macro, (known = tryOut(name, macro, macros)));
  }
  known.macros = macros;
  return known.role;
}

/** Commands named by characters for private use stand for the arguments of a trial call. */
const firstPlaceholder = 0xe000;
const placeholder = /[\uE000-\uE00F]/;

const endsInVerb = /\\(?:verb|Verb|lstinline|mintinline ?\{[^{}]*\}) ?\*?(?:\[[^\]]*\])?$/;

/** A call of a macro, with a placeholder for each argument that it must have. */
export function trialCall(name: string, macro: Macro): string {
  const written = macro.parameters.map((parameter, index) => {
    const value = `\\${String.fromCharCode(firstPlaceholder + index)}`;
    if (parameter.kind === 'until') return value + parameter.delimiter.join('');
    return parameter.kind === 'required' || parameter.kind === 'verbatim' ? `{${value}}` : '';
  });
  return name + written.join('');
}

function tryOut(name: string, macro: Macro, macros: Macros): KnownRole {
  const { tokens, uses, definitions, problem } = expand(trialCall(name, macro), macros, 'text');
  const code = problem === undefined ? toSource(tokens) : '';
  const showsArguments = placeholder.test(code);
  const acts = includesIn(code).length > 0 || (definitions.length > 0 && !showsArguments);
  const isBracket = /^\\(?:left|right|[bB]ig)/.test(code);
  const role = {
    ...layoutOf(code),
    acts,
    showsArguments: acts && showsArguments,
    isBracket,
    quotes: macro.parameters.at(-1)?.kind === 'verbatim' || endsInVerb.test(code),
    swallows: swallows(macro),
  };
  return { macros, name, uses, role };
}

/** Whether a macro only drops its arguments, as authors do to put text aside. */
export function swallows({ parameters, body }: Macro): boolean {
  return parameters.length > 0 && body.every((token) => token.kind === 'space');
}

const marks = /\\(?:begin|end) ?\{[^{}]*\}|\\[a-zA-Z@]+|\\.|\$\$?|[{}]/gs;
const notMathematics = /\\(?:label|tag|text|mbox|intertext|(?:text)?color|colorbox|[hv]space) ?\*?\{[^{}$]*\}/g;
const closers = new Set(Array.from(delimiters.values(), ({ closer }) => closer));
const rowEnvironments = /^\\begin\{(aligned|alignedat|split|array|gathered)\}$/;

function layoutOf(code: string): Omit<Role, 'acts' | 'showsArguments' | 'isBracket' | 'quotes' | 'swallows'> {
  const mathArguments = new Map<number, Delimiter>();
  const environments: string[] = [];
  let opens: Delimiter | undefined;
  let closes: string | undefined;
  let depth = 0;
  for (const [written] of code.replace(notMathematics, '').matchAll(marks)) {
    const mark = asEnvironment(written.replace(' {', '{'));
    if (mark === '{' || mark === '}') {
      depth += mark === '{' ? 1 : -1;
    } else if (mark === opens?.closer) {
      opens = undefined;
    } else if (opens) {
      if (rowEnvironments.test(mark)) opens = { ...opens, environment: mark.includes('gather') ? 'gather' : 'align' };
      const standsAlone = depth === 0 || opens.display;
      if (placeholder.test(mark) && standsAlone) mathArguments.set(mark.charCodeAt(1) - firstPlaceholder, opens);
    } else if (delimiters.has(mark)) {
      opens = delimiters.get(mark);
      depth = 0;
    } else if (closers.has(mark)) {
      closes = mark;
    } else if (mark.endsWith('}') && mark.length > 2) {
      if (environments.at(-1) === mark.replace('\\end', '\\begin')) environments.pop();
      else environments.push(mark);
    }
  }
  const isVerbatim = environments.some((mark) => verbatimEnvironments.has(mark.slice('\\begin{'.length, -1)));
  if (opens && closes !== undefined) opens = closes = undefined;
  if (opens && opens.opener === opens.closer) closes = opens.closer;
  return { opens, closes, mathArguments, environments, isVerbatim };
}

/** Inside a definition, `\equation` and `\endequation` do what `\begin` and `\end` do. */
function asEnvironment(mark: string): string {
  const ends = mark.startsWith('\\end');
  const name = mark.slice(ends ? '\\end'.length : 1);
  const isKnown = delimiters.has(`\\begin{${name}}`) || name === 'verbatim' || name === 'comment';
  return isKnown ? `${ends ? '\\end' : '\\begin'}{${name}}` : mark;
}
