import { habitsOf } from '../evaluate/sketch/habits';
import { nameIn, stemsIn, type Equality } from '../evaluate/sketch/names';
import type { Nearby } from '../evaluate/sketch/usage';
import { isUsually } from '../formula/letters/conventions';

/** What a claim and the equations close to it show of their stems. Few trials ask, and an attempt keeps it, so it is only a list. */
export class NearbyEquations implements Nearby {
  #variables: readonly string[] | undefined;

  constructor(private readonly equations: readonly Equality[]) {}

  isPlain(stem: string): boolean {
    return this.equations.some((equation) => habitsOf(equation).bare.has(stem));
  }

  get variables(): readonly string[] {
    if (!this.#variables) {
      const found = new Set<string>();
      for (const equation of this.equations)
        for (const { variable } of habitsOf(equation).derivatives)
          if (variable.op === 'symbol') found.add(variable.name);
      for (const { left, right } of this.equations)
        for (const { op, name } of nameIn(left)?.args ?? [])
          if (
            op === 'symbol' &&
            !found.has(name) &&
            isUsually(name, 'variable of integration') &&
            stemsIn(right).includes(name)
          )
            found.add(name);
      this.#variables = [...found];
    }
    return this.#variables;
  }
}
