import type { Definition } from '../../definitions/definition';
import type { InForce } from '../../definitions/inForce';
import { definitionLimits } from '../../settings/limits/definitions';

/** Whether a definition is close enough to be held against any formula here. A letter soon loses its number. */
export function isAtHand({ occurrence, meaning, scope }: Definition, inForce: InForce): boolean {
  if (!inForce.isNear(occurrence)) return false;
  if (scope || !meaning.isNumber) return true;
  const { passage, region } = inForce.occurrence;
  return occurrence.passage === passage && region.start - occurrence.region.end <= definitionLimits.numberReach;
}

/** The same for a function that the main text sets out to define, and whose name it uses for nothing else. */
function isFixed(definition: Definition, inForce: InForce): boolean {
  const { meaning, isDeliberate, occurrence } = definition;
  const isFunction = meaning.name.args.length > 0 && meaning.variables.length > 0;
  return isFunction && (isDeliberate || occurrence.region.display) && !inForce.scope && inForce.isSole(definition);
}

/**
 * Whether a definition from afar can be held against a large formula. A number given to a letter cannot, and neither
 * can a display of the main text inside an exercise, which has letters of its own.
 */
export function reaches({ meaning, scope, isDeliberate }: Definition, inForce: InForce): boolean {
  return meaning.variables.length > 0 && !scope && (!inForce.scope || isDeliberate);
}

/** Whether a definition can be held against even a small formula. */
export function binds(definition: Definition, inForce: InForce): boolean {
  return isAtHand(definition, inForce) || isFixed(definition, inForce);
}
