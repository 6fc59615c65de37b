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
      const lookUp: LookUp = (keys) => definitionUnder(setting, typeof keys === 'string' ? keys : keys.join('\n'));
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
