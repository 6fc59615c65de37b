import { perText } from '../query/perText';
import { documentLimits } from '../settings/limits/documents';
import { areReadable, readArguments } from './arguments';
import { commands } from './commandTable';
import { conditionals } from './conditionals';
import { definitionReaders } from './definitions';
import { isMachinery, opacityOf } from './machinery';
import { isDefined, loadedMark, type Definition, type Macro, type Macros } from './macros';
import type { Engine, Primitive } from './primitive';
import { overlays } from './overlays';
import { packagePrimitives } from './packages/primitives';
import { programming, spelling } from './programming';
import type { Token } from './token';
import { spell, tokenize } from './tokenize';
import { overrun, TokenStream } from './tokenStream';
import { argumentCounts, onlyRestyles, typesetting } from './typesetting';

/** The call that a token came out of. */
interface Origin {
  /** The innermost macro that an author could have typed: one with no `@` or blank in its name. */
  readonly name: string;
  readonly depth: number;
}

export type Mode = 'math' | 'text' | 'document';

type Traced = Token & { readonly origin?: Origin };

const textPrimitives: ReadonlyMap<string, Primitive> = new Map([...conditionals, ...programming]);
const mathPrimitives: ReadonlyMap<string, Primitive> = new Map([
  ...textPrimitives,
  ...spelling,
  ...typesetting,
  ...overlays,
  ...packagePrimitives,
]);

/** Whether expansion itself carries out a command. */
export function isBuiltIn(name: string): boolean {
  return mathPrimitives.has(name) || definitionReaders.has(name);
}

/** Commands that mean something else, or nothing certain, without the physics package. */
const takenByPhysics = new Set(
  commands(`div qty braket var op real pv Re Im exp det Pr tr Tr Res log ln sin cos tan csc sec cot sinh cosh tanh csch
    sech coth arcsin arccos arctan arccsc arcsec arccot asin acos atan acsc asec acot`),
);
export const physicsMark = loadedMark('physics.sty');

/** One pass over a source, which ends early at a limit or at a macro that cannot be followed. */
export class Expander implements Engine {
  stream: TokenStream;
  readonly inMath: boolean;
  /** The definitions that outlive the source. */
  readonly definitions: Definition[] = [];
  problem: string | undefined;
  /** A macro whose body turned out to be machinery. */
  unreadable: string | undefined;
  private readonly budget: number;
  private output: Token[] = [];
  private readonly outerMacros: Macros[] = [];
  private opacities: Map<string, Token['opaque']> | undefined;
  private nesting = 0;

  constructor(
    source: string,
    private macros: Macros,
    mode: Mode,
    private readonly uses: Set<string>,
    private readonly opaque: ReadonlySet<string>,
    /** Tokens that macros have read and written, in this pass and in earlier ones over the same source. */
    public work: number,
  ) {
    const { base, perCharacter, most } = documentLimits.expansionTokens;
    this.budget = Math.min(base + perCharacter * source.length, most);
    this.inMath = mode === 'math';
    this.stream = new TokenStream(source, 0, mode === 'document');
  }

  run(): Token[] {
    while (this.problem === undefined && this.unreadable === undefined) {
      const token = this.stream.next();
      if (!token) break;
      if (token.kind === 'command') this.command(token);
      else this.emit(token);
    }
    return this.output;
  }

  meaning(name: string): Macro | undefined {
    const macro = this.lookUp(name);
    return macro && !this.opaque.has(name) && !onlyRestyles(name, macro) ? macro : undefined;
  }

  isDefined(name: string): boolean {
    return isDefined(name, (each) => this.lookUp(each));
  }

  expandNext(): void {
    if (this.problem !== undefined) return;
    const token = this.stream.next();
    if (!token) return;
    const expanded = token.kind === 'command' && this.nested(token, () => this.expandOnce(token));
    if (!expanded) this.stream.putBack([token]);
  }

  expandAll(tokens: readonly Token[]): Token[] {
    const { stream, output } = this;
    this.stream = TokenStream.of(tokens);
    this.output = [];
    const result = tokens[0] && this.nested(tokens[0], () => this.run());
    this.stream = stream;
    this.output = output;
    return result ?? [];
  }

  write(source: string, call: Traced): Token[] {
    return tokenize(source).map((token) => standIn(token, call.start, call.end, call.origin));
  }

  giveUp(call: Traced): void {
    if (this.inMath && call.origin) this.unreadable = call.origin.name;
    else this.output.push({ ...call, opaque: call.text === '\\rule' ? 'symbol' : 'computes' });
  }

  private lookUp(name: string): Macro | undefined {
    this.uses.add(name);
    return this.macros.get(name);
  }

  private nested<Result>(call: Traced, action: () => Result): Result | undefined {
    if (this.nesting >= documentLimits.expansionDepth) return void this.stop(call, tooDeep);
    this.nesting++;
    const result = action();
    this.nesting--;
    return result;
  }

  private stop(call: Traced, reason: string): void {
    this.problem ??= `${call.origin?.name ?? call.text} ${reason}`;
  }

  private emit(token: Token): void {
    if (token.kind === 'open') this.outerMacros.push(this.macros);
    else if (token.kind === 'close') this.macros = this.outerMacros.pop() ?? this.macros;
    this.output.push(token);
  }

  private command(token: Traced): void {
    if (this.define(token) || this.expandOnce(token)) return;
    if (this.inMath && token.origin && isMachinery(token.text) && !this.opaque.has(token.text)) this.giveUp(token);
    else this.passThrough(token);
  }

  private passThrough(token: Token): void {
    this.output.push(this.annotated(token));
    const count = argumentCounts.get(token.text);
    if (count) this.braceMacroArguments(count);
  }

  /** Adds what the reader of formulas cannot tell from a command's name. */
  private annotated(token: Token): Token {
    if (this.opaque.has(token.text)) return this.asOpaque(token, token.text);
    return takenByPhysics.has(token.text) && this.lookUp(physicsMark) ? { ...token, isPhysics: true } : token;
  }

  private asOpaque(token: Token, name: string): Token {
    this.opacities ??= new Map();
    if (!this.opacities.has(name)) {
      const macro = this.macros.get(name);
      this.opacities.set(name, macro ? opacityOf(macro, (each) => this.lookUp(each)) : 'computes');
    }
    return { ...token, opaque: this.opacities.get(name) };
  }

  private define(token: Token): boolean {
    const reader = definitionReaders.get(token.text);
    if (!reader) return false;
    const workBefore = this.stream.work;
    const definitions = reader(this.stream);
    if (!definitions) this.spend(token, this.stream.work - workBefore);
    for (const definition of definitions ?? []) {
      // What a copy or a provided command comes to depends on these names.
      if (typeof definition.meaning === 'string') this.uses.add(definition.meaning);
      if (definition.mode === 'provide') this.isDefined(definition.name);
      this.macros = this.macros.with(definition);
      if (this.outerMacros.length === 0 || definition.mode === 'global') this.definitions.push(definition);
    }
    return true;
  }

  private expandOnce(token: Traced): boolean {
    if (token.text === '\\begin' || token.text === '\\end') return this.expandEnvironment(token);
    const macro = this.meaning(token.text);
    if (macro && !macro.builtIn) {
      this.call(token, token.text, macro);
      return true;
    }
    const name = macro?.body[0]!.text ?? token.text;
    const primitive = (this.inMath ? mathPrimitives : textPrimitives).get(name);
    if (primitive) {
      const workBefore = this.stream.work;
      this.stream.end = token.end;
      primitive(this, token);
      // The call itself counts: one that reads nothing may write an alias of its own name.
      this.spend(token, 1 + this.stream.work - workBefore);
    } else if (macro) {
      const original = { ...macro.body[0]!, start: token.start, end: token.end, expanded: true };
      if (!this.define(original)) this.passThrough(original);
    }
    return primitive !== undefined || macro !== undefined;
  }

  private expandEnvironment(token: Traced): boolean {
    const written = this.stream.shortGroup();
    if (!written) return false;
    const name = `${token.text}{${spell(written.slice(1, -1))}}`;
    const macro = this.meaning(name);
    if (macro) this.call(token, name, macro);
    else this.stream.putBack(written);
    if (this.opaque.has(name)) this.output.push(this.asOpaque(token, name));
    return macro !== undefined || this.opaque.has(name);
  }

  private call(token: Traced, name: string, macro: Macro): void {
    const depth = (token.origin?.depth ?? 0) + 1;
    if (depth > documentLimits.expansionDepth) return this.stop(token, tooDeep);
    const origin = { name: isInternal(name) ? (token.origin?.name ?? name) : name, depth };
    if (this.inMath && !areReadable(macro.parameters)) return void (this.unreadable = origin.name);

    const workBefore = this.stream.work;
    this.stream.end = token.end;
    const values = readArguments(this.stream, macro.parameters);
    this.spend(token, this.stream.work - workBefore + macro.body.length);
    const { start } = token;
    const { end } = this.stream;

    const body: Token[] = [];
    for (const part of macro.body) {
      if (this.problem !== undefined) return;
      if (part.kind !== 'parameter') {
        body.push(standIn(part, start, end, origin));
      } else if (part.text.startsWith('##')) {
        body.push(standIn({ ...part, text: part.text.replaceAll('##', '#') }, start, end, origin));
      } else {
        const value = values[Number(part.text[1]) - 1] ?? [];
        for (const piece of value) body.push(piece.start < 0 ? standIn(piece, start, end, origin) : piece);
        this.spend(token, value.length);
      }
    }
    this.stream.putBack(body);
  }

  private spend(call: Token, work: number): void {
    if (this.problem !== undefined) return;
    this.work += work;
    if (this.stream.hasOverrun) this.stop(call, `has an argument that ${overrun}`);
    if (this.work > this.budget) this.stop(call, `expands past the limit of ${this.budget} tokens`);
  }

  /** A bare macro is one argument, however many tokens it stands for. */
  private braceMacroArguments(count: number): void {
    const next = this.stream.peek();
    if (!next || next.text === '[' || next.kind === 'close' || (count === 1 && next.kind !== 'command')) return;
    const first = next.kind === 'open' ? this.stream.shortGroup() : [this.stream.nextVisible()!];
    if (!first) return;
    if (count > 1) this.braceMacroArguments(count - 1);
    const isBareMacro = next.kind === 'command' && this.meaning(next.text)?.parameters.length === 0;
    this.stream.putBack(isBareMacro ? [...this.write('{', next), next, ...this.write('}', next)] : first);
  }
}

const isInternal = perText((name) => /@|\w $/.test(name));

const tooDeep = `nests macros deeper than the limit of ${documentLimits.expansionDepth}`;

function standIn({ kind, text }: Token, start: number, end: number, origin: Origin | undefined): Traced {
  return { kind, text, start, end, expanded: true, origin };
}
