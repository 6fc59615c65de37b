import { parseArgs } from 'node:util';

const definitions = {
  format: { type: 'string' },
  'no-model': { type: 'boolean' },
  'fail-on': { type: 'string' },
  notes: { type: 'boolean' },
  macros: { type: 'string' },
  context: { type: 'string' },
  pairs: { type: 'string' },
  'allow-renaming': { type: 'boolean' },
  limit: { type: 'string' },
  about: { type: 'string' },
  stdio: { type: 'boolean' },
  clientProcessId: { type: 'string' },
  help: { type: 'boolean' },
  version: { type: 'boolean' },
} as const;

export type OptionName = keyof typeof definitions;
export type Options = { [Name in OptionName]?: (typeof definitions)[Name]['type'] extends 'string' ? string : boolean };

/** No argument can hold this character, so it can mark those that only look like options. */
const mark = '\0';

/** Options are words after two hyphens. Anything else that starts with a minus sign is a formula. */
export function readArguments(args: readonly string[]): { operands: string[]; options: Options } {
  const marked = args.map((arg) => (/^-(?!-$|-[a-z]{2})/.test(arg) ? mark + arg : arg));
  const { positionals, values } = parseArgs({ args: marked, options: definitions, allowPositionals: true });
  const unmarked = <Value>(value: Value): Value | string =>
    typeof value === 'string' ? value.replace(mark, '') : value;
  return {
    operands: positionals.map(unmarked),
    options: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, unmarked(value)])),
  };
}

/** The value of an option that takes one of a few words. */
export function choice<Word extends string>(
  options: Options,
  name: OptionName,
  allowed: readonly Word[],
  fallback: Word,
): Word {
  const word = allowed.find((each) => each === (options[name] ?? fallback));
  if (!word) throw new Error(`--${name} takes one of ${allowed.join(', ')}, not "${options[name]}".`);
  return word;
}

export function wantsJson(options: Options): boolean {
  return choice(options, 'format', ['text', 'json'], 'text') === 'json';
}
