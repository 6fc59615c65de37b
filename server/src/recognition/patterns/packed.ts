// The statements of a shipped form as one line of text. Unpacking it takes a small part of the time that parsing does.

import type { ShippedForm } from '../../library/forms';
import { shippedStatements } from '../manifested';
import { subjects } from '../shapes/readings';
import { anything, bar, compound, nameShape, numberShape, raised, variableShape, type Shape } from '../shapes/shape';
import { signs } from '../shapes/statement';
import type { Unmeasured } from './pattern';
import type { Slot } from './slots';

/** No entry has it. */
const separator = '~';

/** Each part is a mark with a name or a number, and then its value and its operands. */
function tokensOf({ op, name, value, args }: Shape): (string | number)[] {
  if (op === 'number') return [value];
  if (op === 'name') return [`'${name}`];
  if (op === 'variable') return [`?${value}`];
  const operands = args.flatMap(tokensOf);
  if (op === 'power') return ['^', ...operands];
  if (op === 'sum') return [`+${args.length}`, ...operands];
  return [...(op === 'product' ? [`*${args.length}`] : [`@${args.length}`, name]), value, ...operands];
}

function tokensOfSlot({ letter, symbol, isFamily, sequence, dependsOn, rank }: Slot): (string | number)[] {
  // A name that is the letter again is left out.
  const short = (name: string | undefined): string => (name === undefined ? '-' : name === letter ? '' : name);
  return [letter, short(symbol?.latex), short(sequence), isFamily ? 'family' : '', dependsOn || '', rank ?? ''];
}

export function packedStatements(statements: readonly Unmeasured[]): string {
  const tokens = statements.flatMap(({ subject, sign, sides, slots }) => [
    subjects.indexOf(subject),
    sign ? signs.indexOf(sign) : '',
    ...sides.flatMap(tokensOf),
    slots.length,
    ...slots.flatMap(tokensOfSlot),
  ]);
  return tokens.join(separator);
}

class Unpacker {
  #at = 0;

  constructor(
    private readonly form: ShippedForm,
    private readonly tokens: readonly string[],
  ) {}

  statements(): Unmeasured[] {
    const statements: Unmeasured[] = [];
    while (this.#at < this.tokens.length - 1) {
      const subject = subjects[Number(this.#next())]!;
      const sign = signs[parseInt(this.#next())];
      const sides = this.#shapes(sign ? 2 : 1);
      const slots = Array.from({ length: Number(this.#next()) }, () => this.#slot());
      statements.push({ form: this.form, subject, sign, sides, slots, length: 0 });
    }
    return statements;
  }

  #next(): string {
    return this.tokens[this.#at++]!;
  }

  #shapes(count: number): Shape[] {
    const shapes: Shape[] = [];
    while (shapes.length < count) shapes.push(this.#shape());
    return shapes;
  }

  #shape(): Shape {
    const token = this.#next();
    const rest = token.slice(1);
    switch (token[0]) {
      // These two are known by their identity.
      case "'":
        return rest === bar.name ? bar : nameShape(rest);
      case '?':
        return Number(rest) === anything.value ? anything : variableShape(Number(rest));
      case '^':
        return raised(this.#shape(), this.#shape());
      case '+':
        return compound('sum', '', this.#shapes(Number(rest)));
      case '*':
      case '@': {
        const name = token[0] === '@' ? this.#next() : '';
        const value = Number(this.#next());
        return compound(token[0] === '@' ? 'apply' : 'product', name, this.#shapes(Number(rest)), value);
      }
      default:
        return numberShape(Number(token));
    }
  }

  #slot(): Slot {
    const letter = this.#next();
    const latex = this.#name(letter);
    const sequence = this.#name(letter);
    return {
      letter,
      symbol: latex === undefined ? undefined : this.form.described(latex),
      isFamily: this.#next() !== '',
      sequence,
      dependsOn: Number(this.#next()),
      rank: this.#count(),
    };
  }

  #name(letter: string): string | undefined {
    const token = this.#next();
    return token === '-' ? undefined : token || letter;
  }

  #count(): number | undefined {
    const token = this.#next();
    return token === '' ? undefined : Number(token);
  }
}

export function unpackedStatements(form: ShippedForm): Unmeasured[] {
  return new Unpacker(form, shippedStatements()[form.entry.name]![form.position]!.split(separator)).statements();
}
