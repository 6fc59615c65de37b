import type { Node } from '../../formula/tree';
import { definitionLimits } from '../../settings/limits/definitions';
import type { Assumptions } from './assumptions';
import { withLookUp, type Definition, type Keys, type LookUp, type Setting } from './definition';
import type { Meaning } from './meaning';

/** A result that rests on definitions. */
export interface Resting<T> {
  readonly result: T;
  readonly used: readonly Definition[];
}

type Work<T> = (setting: Setting) => Resting<T> | undefined;

interface Memory<T> {
  readonly other: Node | undefined;
  readonly assumptions: Assumptions;
  /** What was looked up. The first `used` of them gave the definitions that the result rests on. */
  readonly questions: readonly Keys[];
  readonly answers: readonly (Meaning | undefined)[];
  readonly used: number;
  readonly result: T | undefined;
  older: Memory<T> | undefined;
}

/**
 * Results of work that looks up definitions. A result is reused wherever the same look-ups find the same meanings,
 * so it never depends on which edit or which place came first. It holds on to no document.
 */
export class Remembered<T> {
  readonly #latest = new WeakMap<Node, Memory<T>>();

  /** `work` must depend on nothing but the one or two trees and on what its setting tells it. */
  get(subject: Node, other: Node | undefined, setting: Setting, work: Work<T>): Resting<T> | undefined {
    const { questions, used, result } =
      this.#recall(subject, other, setting) ?? this.#add(subject, other, setting, work);
    if (result === undefined) return undefined;
    return { result, used: questions.slice(0, used).map((keys) => setting.lookUp(keys)!) };
  }

  #recall(subject: Node, other: Node | undefined, { assumptions, lookUp }: Setting): Memory<T> | undefined {
    let memory = this.#latest.get(subject);
    for (let count = 1; memory; memory = memory.older, count++) {
      const { questions, answers } = memory;
      const isAlike = memory.other === other && memory.assumptions === assumptions;
      if (isAlike && questions.every((keys, i) => lookUp(keys)?.meaning === answers[i])) break;
      if (count === definitionLimits.rememberedResults) memory.older = undefined;
    }
    return memory;
  }

  #add(subject: Node, other: Node | undefined, setting: Setting, work: Work<T>): Memory<T> {
    const { assumptions, lookUp } = setting;
    const asked: Keys[] = [];
    const found: (Definition | undefined)[] = [];
    const noting: LookUp = (keys) => {
      const at = asked.findIndex((each) => each === keys || isSameList(each, keys));
      if (at >= 0) return found[at];
      asked.push(keys);
      found.push(lookUp(keys));
      return found.at(-1);
    };
    const { result, used = [] } = work(withLookUp(setting, noting)) ?? {};
    const order = [...new Set([...used.map((definition) => found.indexOf(definition)), ...asked.keys()])];
    const memory = {
      other,
      assumptions,
      questions: order.map((i) => asked[i]!),
      answers: order.map((i) => found[i]?.meaning),
      used: used.length,
      result,
      older: this.#latest.get(subject),
    };
    this.#latest.set(subject, memory);
    return memory;
  }
}

function isSameList(a: Keys, b: Keys): boolean {
  return typeof a !== 'string' && typeof b !== 'string' && a.length === b.length && a.every((key, i) => key === b[i]);
}
