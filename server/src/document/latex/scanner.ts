import { commands } from '../../tex/commandTable';
import { isConditional } from '../../tex/conditionals';
import { definitionReaders, type DefinitionReader } from '../../tex/definitions';
import { expand } from '../../tex/expand';
import { loading } from '../../tex/loaded';
import type { Definition, Macros } from '../../tex/macros';
import { shortVerbs } from '../../tex/shortVerbs';
import type { Token } from '../../tex/token';
import { commandEnd, toSource } from '../../tex/tokenize';
import { overrun, TokenStream } from '../../tex/tokenStream';
import { delimiters, environmentName } from '../delimiters';
import { isPackage, type Include } from '../includes';
import { Outline } from '../outline';
import type { Recorder } from '../recorder';
import { Source } from '../source';
import { readCall } from './calls';
import { DocumentBody } from './documentBody';
import { codeChunkEnd, hidingCommands, quoted, shortVerbEnd, verbatimEnvironments } from './hidden';
import { includeReaders, includesIn } from './includeCommands';
import { definitionsInLatex3 } from './latex3';
import { Nesting } from './nesting';
import { choosingTests } from './outcomes';
import { LatexRegions } from './regions';
import { swallows, type Role } from './roles';
import { Switches } from './switches';

const headings = commands('part chapter section subsection subsubsection paragraph subparagraph');
const drawingCommands = new Set(commands('tikz draw path node coordinate fill filldraw shade clip'));
const drawingEnvironments = new Set(['tikzpicture', 'circuitikz', 'scope', 'axis']);
const startsLatex3 = new Set(commands('ExplSyntaxOn ProvidesExplPackage ProvidesExplClass ProvidesExplFile'));
/** Most commands of a text are none of these, no test and no macro, and are passed at once. */
const heeded = new Set([
  ...commands('begin end item begingroup bgroup endgroup egroup endinput bye ensuremath else fi'),
  ...[definitionReaders, includeReaders, delimiters, hidingCommands].flatMap((table) => [...table.keys()]),
  ...headings,
  ...drawingCommands,
  ...startsLatex3,
  ...choosingTests,
]);
const special = /[\\$%{}]|<</g;
/** A brace right after a command or an argument opens an argument. */
const argumentBrace = /(?<=(?:[}\]*]|\\[a-zA-Z@]{1,40})(?:[ \t]|%.{0,200}){0,9}(?:\r?\n[ \t]{0,80})?)\{/y;

/** Finds the mathematics, definitions and includes of a LaTeX text in one pass. A package has no mathematics. */
export function scanLatex(text: string, recorder: Recorder, isStyleFile: boolean): void {
  new LatexScanner(new Source(text), recorder, isStyleFile).run();
}

/** Reads only the construct that starts at an offset. Gives the offset at which text goes on. */
export function scanConstruct(text: string, start: number, recorder: Recorder): number {
  const scanner = new LatexScanner(new Source(text), recorder, false);
  const end = scanner.read(start);
  scanner.finish();
  return end;
}

/** Each private method reads one construct, and gives the offset at which text goes on. */
class LatexScanner {
  readonly #outline: Outline;
  readonly #nesting: Nesting;
  readonly #switches: Switches;
  readonly #body: DocumentBody;
  readonly #regions: LatexRegions | undefined;
  /** What may start a construct, which depends on the short verbs of these macros. */
  #special: { macros?: Macros; verbs: string; pattern: RegExp } = { verbs: '', pattern: special };

  constructor(
    private readonly source: Source,
    private readonly recorder: Recorder,
    isStyleFile: boolean,
  ) {
    this.#outline = new Outline(source.text.length);
    this.#nesting = new Nesting(recorder, this.#outline);
    this.#switches = new Switches(source, recorder);
    this.#body = new DocumentBody(source, recorder, this.#nesting);
    this.#regions = isStyleFile ? undefined : new LatexRegions(source, recorder, this.#outline);
  }

  run(): void {
    const { text } = this.source;
    for (let at = 0; at < text.length;) {
      if (this.recorder.macros !== this.#special.macros) this.#followShortVerbs();
      const { pattern } = this.#special;
      pattern.lastIndex = at;
      if (!pattern.test(text)) break;
      const start = pattern.lastIndex - 1;
      at = this.read(start);
      if (!this.source.isExhausted) continue;
      this.recorder.problems.stopAt(text, start);
      break;
    }
    this.finish();
  }

  read(start: number): number {
    const { source } = this;
    const { verbs } = this.#special;
    source.reach = 0;
    const end =
      verbs !== '' && verbs.includes(source.text[start]!) ? shortVerbEnd(source, start) : this.#construct(start);
    if (source.reach > end + 1) this.recorder.lookedAhead(end, source.reach);
    return end;
  }

  finish(): void {
    const { text, budget, spent } = this.source;
    this.recorder.noteBudget(budget, spent);
    this.recorder.endPassage({ text, blocks: this.#outline.blocks, directives: this.#outline.directives });
  }

  #followShortVerbs(): void {
    const { macros } = this.recorder;
    const verbs = this.#regions ? shortVerbs((name) => this.recorder.meaning(name)) : '';
    const pattern = verbs ? new RegExp(`${special.source}|[${verbs.replace(/[-^]/g, '\\$&')}]`, 'g') : special;
    this.#special = { macros, verbs, pattern };
  }

  #construct(start: number): number {
    const { source } = this;
    switch (source.text[start]) {
      case '\\':
        return this.#command(start);
      case '$':
        return this.#regions?.dollar(start) ?? start + 1;
      case '%':
        return this.#outline.texComment(source.text, start, source.lineEnd(start));
      case '{':
        return this.#switches.hiddenUntil(start) ?? this.#brace(start);
      case '}':
        this.#nesting.closeBrace(start);
        return start + 1;
      default:
        return codeChunkEnd(source, start - 1) ?? start + 1;
    }
  }

  #brace(start: number): number {
    this.#nesting.openBrace(!this.source.has(argumentBrace, start));
    return start + 1;
  }

  #command(start: number): number {
    const { source } = this;
    const end = commandEnd(source.text, start, true);
    const name = source.text.slice(start, end);
    if (!heeded.has(name) && !this.recorder.role(name) && !isConditional(name)) return end;
    this.#switches.moveTo(start);
    if (name === '\\begin' || name === '\\end') return this.#environment(name, start, end);
    const definitionReader = definitionReaders.get(name);
    if (definitionReader) return this.#definition(definitionReader, end);
    const call = includeReaders.get(name)?.(source, end);
    if (call && name === '\\usepackage') this.#body.notePackage(source.text.slice(end, call.end));
    const startsPreamble = name === '\\documentclass' && !this.#switches.isInsideAny;
    const bodyStart = call && startsPreamble ? this.#body.preambleEnd(call.end) : undefined;
    if (call && startsPreamble && bodyStart === undefined) this.#body.beginPreamble();
    if (call) return bodyStart ?? this.#include(call.includes, call.end);
    if (startsLatex3.has(name)) return this.#latex3(name, end);
    const role = this.recorder.role(name);
    const delimiter = role?.opens || role?.mathArguments.size ? undefined : delimiters.get(name);
    if (delimiter) return this.#regions?.open(delimiter, start, end) ?? end;

    this.#structure(name, start, end);
    if ((name === '\\endinput' || name === '\\bye') && !this.#switches.isInsideAny && source.text[start - 1] !== '{')
      return source.text.length;
    const skipped = this.#switches.read(name, end) ?? hidingCommands.get(name)?.(source, end);
    if (skipped !== undefined) return skipped;
    if (role) return this.#call(name, role, start, end);
    const group = name === '\\ensuremath' ? source.group(end) : undefined;
    return (group && this.#regions?.addGroup(delimiters.get('$')!, group, start)) ?? end;
  }

  #structure(name: string, start: number, end: number): void {
    const { source } = this;
    if (name === '\\item') {
      this.#nesting.item(start);
    } else if (name === '\\begingroup' || name === '\\bgroup') {
      this.#nesting.openBrace(true);
    } else if (name === '\\endgroup' || name === '\\egroup') {
      this.#nesting.closeBrace(start);
    } else if (drawingCommands.has(name)) {
      this.#drawUntil(';', end);
    } else if (headings.includes(name)) {
      const afterStar = source.text[end] === '*' ? end + 1 : end;
      const title = source.group(source.group(afterStar, '[')?.end ?? afterStar);
      if (title) this.#outline.section(headings.indexOf(name), source.inside(title), start);
    }
  }

  #drawUntil(closer: string, from: number): void {
    const regions = this.#regions;
    if (regions && from > regions.drawingEnd)
      regions.drawingEnd = this.source.after(closer, from) ?? this.source.text.length;
  }

  #environment(command: string, start: number, commandEnd: number): number {
    const { source } = this;
    const [written, environment] = source.match(environmentName, commandEnd) ?? [];
    if (written === undefined || environment === undefined) return commandEnd;
    const end = commandEnd + written.length;
    const name = `${command}{${environment}}`;
    if (environment === 'document') return this.#document(command, end);
    if (command === '\\end') {
      this.#nesting.end(environment, start, end);
      return end;
    }

    const delimiter = delimiters.get(name);
    if (delimiter) return this.#regions?.open(delimiter, start, end) ?? end;
    const role = this.recorder.role(name);
    if (role ? role.isVerbatim : verbatimEnvironments.has(environment)) {
      const after = source.after(`\\end{${environment}}`, end);
      if (after === undefined) this.recorder.problems.addAt(source.text, start, `${name} is never closed`);
      return after ?? end;
    }
    if (!role?.opens) this.#nesting.begin(environment, start);
    if (drawingEnvironments.has(environment)) this.#drawUntil(`\\end{${environment}}`, end);
    return role ? this.#call(name, role, start, end) : end;
  }

  #document(command: string, end: number): number {
    if (command === '\\begin') this.#body.begin();
    if (command === '\\begin' || this.#switches.isInsideAny) return end;
    this.#body.end();
    return this.source.text.length;
  }

  #definition(read: DefinitionReader, from: number): number {
    const stream = new TokenStream(this.source.text, from, true);
    const definitions = read(stream);
    this.source.spendTokens(stream.work);
    this.source.lookTo(stream.reach);
    if (stream.hasOverrun) this.recorder.problems.addAt(this.source.text, from, `a definition ${overrun}`);
    for (const definition of definitions ?? []) this.#define(definition);
    return definitions ? stream.end : from;
  }

  /** In a package, LaTeX3's syntax may last to the end of the file. */
  #latex3(name: string, from: number): number {
    const { source } = this;
    const isOpenEnded = !this.#regions || name !== '\\ExplSyntaxOn';
    const end = source.after('\\ExplSyntaxOff', from) ?? (isOpenEnded ? source.text.length : from);
    const code = source.text.slice(from, end);
    source.spendTokens(code.length);
    this.#include(includesIn(code.replace(/(?<!\\)%.*/g, '')), end);
    for (const definition of definitionsInLatex3(code)) this.#define(definition);
    return end;
  }

  /** A definition that this edition leaves out only fills a gap, and so does one by which an edition hides text. */
  #define(definition: Definition): void {
    const { isUntaken, isInsideAny } = this.#switches;
    const yields = isUntaken || (isInsideAny && typeof definition.meaning !== 'string' && swallows(definition.meaning));
    this.#nesting.define(yields ? { ...definition, mode: 'provide' } : definition);
  }

  #include(includes: readonly Include[], end: number): number {
    for (const written of includes) {
      const { name, ending, folder } = written;
      const include = { ...written, name: this.#fileName(name), folder: folder && this.#fileName(folder) };
      this.#nesting.recordGroup();
      if (isPackage(include) && include.name !== '' && !this.#switches.isUntaken)
        this.recorder.define(loading(include.name + ending));
      this.recorder.include(include, end);
    }
    return end;
  }

  #fileName(written: string): string {
    return (written.includes('\\') ? toSource(this.#expand(written)) : written).replace(/["{}]/g, '').trim();
  }

  /** Expands a piece of text, and makes the definitions in it. */
  #expand(code: string): readonly Token[] {
    const { tokens, uses, definitions, work } = expand(code, this.recorder.macros, 'text');
    this.source.spendTokens(work + code.length);
    for (const name of uses) this.recorder.assume(name);
    for (const definition of definitions) this.#define(definition);
    return tokens;
  }

  /** A call of one of the project's own macros, whose name runs from `start` to `nameEnd`. */
  #call(name: string, role: Role, start: number, nameEnd: number): number {
    const { source } = this;
    if (!name.startsWith('\\begin{')) this.#followEnvironments(role, start, nameEnd);
    if (role.quotes && role.mathArguments.size === 0) return quoted(source, nameEnd);
    if (!role.opens && !role.acts && role.mathArguments.size === 0 && !role.swallows) return nameEnd;

    const call = readCall(source, name, this.recorder.meaning(name)!, nameEnd);
    if (role.opens) return this.#regions?.open(role.opens, start, call.end) ?? call.end;
    if (role.mathArguments.size > 0) {
      let next = nameEnd;
      for (const [index, argument] of call.arguments.entries()) {
        const delimiter = role.mathArguments.get(index);
        if (!argument || !delimiter) continue;
        this.#regions?.add(delimiter, next === nameEnd ? start : argument.start, argument.end, argument.body);
        next = argument.end;
      }
      if (next > nameEnd && name.startsWith('\\begin{'))
        this.#nesting.end(name.slice('\\begin{'.length, -1), next, next);
      return next;
    }
    if (!role.acts) return name.startsWith('\\begin{') ? nameEnd : call.end;
    const includes = includesIn(toSource(this.#expand(source.text.slice(start, call.end))));
    return this.#include(includes, role.showsArguments ? nameEnd : call.end);
  }

  #followEnvironments({ environments }: Role, start: number, end: number): void {
    for (const mark of environments) {
      const environment = mark.slice(mark.indexOf('{') + 1, -1);
      if (mark.startsWith('\\begin')) this.#nesting.begin(environment, start);
      else this.#nesting.end(environment, start, end);
    }
  }
}
