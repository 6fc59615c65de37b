import { version } from '../../../package.json';
import { limitHeapGrowth, tuneEngine } from '../host/engine';
import { loadScorer } from '../host/model/loadScorer';
import { Model } from '../workspace/model';
import { checkCommand } from './check';
import { compareCommand } from './compare';
import { explainCommand } from './explain';
import { findCommand } from './find';
import { listCommand } from './list';
import { readArguments, type OptionName, type Options } from './options';
import { symbolsCommand } from './symbols';
import { notify, printLines } from './terminal';
import { usage } from './usage';

interface Command {
  /** Those that it takes beside the common ones. */
  readonly options: readonly OptionName[];
  readonly run: (operands: string[], options: Options, model: Model | undefined) => Promise<number>;
}

const commonOptions: readonly OptionName[] = ['format', 'no-model'];

const commands = new Map<string, Command>([
  ['check', { options: ['fail-on', 'notes'], run: checkCommand }],
  ['compare', { options: ['macros', 'context', 'pairs', 'allow-renaming'], run: compareCommand }],
  ['explain', { options: [], run: explainCommand }],
  ['find', { options: ['limit', 'about'], run: findCommand }],
  ['list', { options: [], run: listCommand }],
  ['symbols', { options: [], run: symbolsCommand }],
  ['lsp', { options: ['stdio', 'clientProcessId'], run: serve }],
]);

/** Gives the exit status. Wrong usage and unreadable arguments are thrown, with a message for the user. */
export async function run(args: readonly string[]): Promise<number> {
  const { operands, options } = readArguments(args);
  const name = operands.shift();
  if (options.help || name === 'help' || name === '-h') return show(usage);
  if (options.version) return show(version);

  const command = commands.get(name ?? '');
  if (!command) {
    const fault = name === undefined ? 'A command is missing.' : `"${name}" is not a command.`;
    throw new Error(`${fault} Allowed: ${[...commands.keys()].join(', ')}. See eqlens --help.`);
  }
  const allowed: readonly string[] = [...commonOptions, ...command.options];
  const stray = Object.keys(options).find((option) => !allowed.includes(option));
  if (stray) throw new Error(`${name} does not take --${stray}. See eqlens --help.`);

  // A comparison leaves the other cores free for the optimizer, and is quicker with all of its work.
  if (name !== 'compare') tuneEngine();
  limitHeapGrowth(30);
  const model = options['no-model'] ? undefined : new Model(loadScorer, notify);
  try {
    return await command.run(operands, options, model);
  } finally {
    await model?.close();
  }
}

function show(text: string): number {
  printLines(text.split('\n'));
  return 0;
}

async function serve(_operands: string[], options: Options): Promise<number> {
  if (!options.stdio) throw new Error('lsp needs --stdio.');
  const { startServer } = await import('../lsp/server');
  startServer(!options['no-model']);
  return 0;
}
