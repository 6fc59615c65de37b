import type { Atom } from '../../evaluate/sketch/atoms';
import { placeLabelOf } from '../../evaluate/sketch/calculus';
import { familyOfLabelled, nameIn, stemsIn } from '../../evaluate/sketch/names';
import { subjectOf } from '../../evaluate/sketch/rules';
import { atomsIn, type Trial } from '../../evaluate/sketch/trial';
import { zero } from '../../evaluate/term';
import type { Node } from '../../formula/tree';
import type { DialledTrial, Handle, Turn } from './dialledTrial';

// The arguments of an unknown function only select an atom, and so do the bounds of a sum. An edit to them can close a gap
// only by selecting another atom that the argument has already.

/** Whether no edit to the operands of a node can do, its body apart. `mayPass` tries a turn of its handle. */
export function isSealed(
  node: Node,
  handle: Handle,
  dialled: DialledTrial,
  trial: Trial,
  mayPass: (turn: Turn) => boolean,
): boolean {
  const label = placeLabelOf(node);
  if (label) return !trial.sketch.worksOut && !isGiven(node, trial) && hasOnlyPlaces(label, handle, dialled);
  if (handle.instances.some(({ value }) => value.re.op !== 'member') || isGiven(node, trial)) return false;
  const own = handle.instances.map(({ value }) => value.re.operand as Atom);
  const { stem } = own[0]!;
  const isRival = (atom: Atom): boolean =>
    stem === undefined
      ? atom.name.startsWith(`${node.op} ${node.name} `)
      : atom.stem === stem || (atom.stem !== undefined && familyOfLabelled(atom.stem) === stem);
  // Its value may be no atom of its own, but that of an operand.
  if (stem === undefined ? !isRival(own[0]!) : !nameIn(node)) return false;
  const rivals = dialled.atoms().filter((atom) => isRival(atom) && !own.includes(atom));
  // Beside the bare letter, another argument may make a product of it.
  if (rivals.some(({ name }) => name === stem)) return false;
  const isSimple =
    own.length === 1 && handle.instances[0]!.scope.nudges.length === 0 && handle.instances[0]!.value.im === zero;
  return isSimple && handle.dials.length === 1
    ? !rivals.some((atom) => mayPass(dialled.turnTo(handle, atom)))
    : rivals.length === 0;
}

/** After an edit, one of the equations that are put in might give it a value. */
function isGiven(node: Node, { question, sketch }: Trial): boolean {
  const stem = subjectOf(node, sketch.usage)?.name.stem;
  return question.uses.some(
    ({ pivot }) => pivot && (stem === undefined ? pivot.op === node.op : stemsIn(pivot)[0] === stem),
  );
}

/** It takes its body at places that depend on its bounds, and no other operator of its kind has other ones. */
function hasOnlyPlaces(label: string, { instances }: Handle, dialled: DialledTrial): boolean {
  const own = atomsIn(instances.flatMap(({ value }) => [value.re, value.im]));
  const places = dialled.atoms().filter(({ name }) => name.startsWith(label));
  return places.length > 0 && places.every((atom) => own.includes(atom));
}
