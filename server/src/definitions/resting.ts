import { contextQuery, input } from '../query/query';
import { definitionLimits } from '../settings/limits/definitions';
import type { Definition, LookUp, Setting } from './definition';

/** A result that rests on definitions. */
export interface Resting<Result> {
  readonly result: Result;
  readonly used: readonly Definition[];
}

const assumptionsOf = input(({ assumptions }: Setting) => assumptions);

const definitionUnder = input(
  (setting: Setting, keys: string) => setting.lookUp(keys.includes('\n') ? keys.split('\n') : keys),
  (definition) => definition?.meaning,
);

/** A query whose result is reused wherever the same look-ups find the same meanings. It holds on to no document. */
export function queryOnDefinitions<Key extends object, Result>(
  work: (setting: Setting, key: Key) => Resting<Result> | undefined,
): (setting: Setting, key: Key) => Resting<Result> | undefined {
  const remembered = contextQuery(
    (setting: Setting, key: Key) => {
      // Substituting asks for the same few names over and over.
      const known = new Map<string, Definition | null>();
      const lookUp: LookUp = (keys) => {
        const joined = typeof keys === 'string' ? keys : keys.join('\n');
        let definition = known.get(joined);
        if (definition === undefined) known.set(joined, (definition = definitionUnder(setting, joined) ?? null));
        return definition ?? undefined;
      };
      const found = work({ lookUp, assumptions: assumptionsOf(setting) }, key);
      return found && { result: found.result, keys: found.used.map((definition) => definition.key) };
    },
    { versions: definitionLimits.rememberedResults },
  );
  return (setting, key) => {
    const found = remembered(setting, key);
    return found && { result: found.result, used: found.keys.map((each) => setting.lookUp(each)!) };
  };
}
