import { documentLimits } from '../../settings/limits/documents';
import { newCommand } from '../../tex/preamble';

/** What the YAML at the top of a Markdown file gives its mathematics. */
export interface FrontMatter {
  /** Where the Markdown starts, which is also after a byte order mark. */
  readonly end: number;
  /** LaTeX that holds definitions. */
  readonly preambles: string[];
  /** The LaTeX files that it puts in the header. */
  readonly files: string[];
  /** It may hold macros, but is past the limit. */
  readonly isTooLong: boolean;
}

const frontMatter = /^\uFEFF?---[ \t]*\r?\n(?!\s*\n)([^]*?)^(?:---|\.\.\.)[ \t]*$/my;
const mayGiveMacros = /\\|\.tex|\.sty|macros|math:|mathjax|katex/i;
const macroTable = /^(?:math|.*macros)$/i;
/** MathJax lists its extensions as `physics`, `[tex]/physics` or `mhchem.js`. */
const extensionLists = /^(?:packages|extensions|load|\[\+\])$/;
const extensionWrapping = /^\[tex\]\/|\.js$/g;

export function readFrontMatter(text: string): FrontMatter {
  frontMatter.lastIndex = 0;
  const [whole = '', yaml = ''] = frontMatter.exec(text) ?? [];
  const mayDefine = mayGiveMacros.test(yaml);
  const found: FrontMatter = {
    end: whole.length || (text.startsWith('\uFEFF') ? 1 : 0),
    preambles: [],
    files: [],
    isTooLong: mayDefine && yaml.length > documentLimits.frontMatterLength,
  };
  if (mayDefine && !found.isTooLong) collect(valueOf(yaml), '', found);
  return found;
}

/** The same for a file of settings that is all YAML. */
export function preamblesInYaml(yaml: string): string[] {
  const found = { preambles: [], files: [] };
  if (mayGiveMacros.test(yaml)) collect(valueOf(yaml), '', found);
  return found.preambles;
}

/** Front matter that is being typed gives what can be made of it, as one string if need be. */
function valueOf(yaml: string): unknown {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on first use, to keep start-up short
  const { parseDocument } = require('yaml') as typeof import('yaml');
  try {
    return parseDocument(yaml, { schema: 'failsafe', logLevel: 'silent' }).toJS({ maxAliasCount: 0 });
  } catch {
    return yaml;
  }
}

function collect(value: unknown, key: string, found: Pick<FrontMatter, 'preambles' | 'files'>): void {
  if (typeof value === 'string') {
    if (/^[^\\\n]+\.(?:tex|sty)$/i.test(value) && key !== 'template') found.files.push(value);
    else if (extensionLists.test(key)) found.preambles.push(`\\usepackage{${value.replace(extensionWrapping, '')}}`);
    else found.preambles.push(value);
  } else if (typeof value === 'object' && value !== null) {
    for (const [name, inner] of Object.entries(value)) {
      const body = macroTable.test(key) && !Array.isArray(value) ? bodyOf(inner) : undefined;
      if (body === undefined) collect(inner, Array.isArray(value) && extensionLists.test(key) ? key : name, found);
      else found.preambles.push(newCommand(name, body));
    }
  }
}

/** KaTeX gives a macro as its body, MathJax also as `[body, count]`, and MyST also as `{ macro: body }`. */
function bodyOf(entry: unknown): string | undefined {
  const body: unknown = Array.isArray(entry) ? entry[0] : ((entry as { macro?: unknown } | null)?.macro ?? entry);
  return typeof body === 'string' ? body : undefined;
}
