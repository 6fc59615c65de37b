import { boundVariable, isInScope } from './binding';
import { contains, isOp, mapOperands, traitsMask, withArgs, withName, withTraits, type Node } from './tree';

export { variablesByPlace as canonicalVariables } from './hash';

function collectFree(node: Node, bound: readonly string[], names: Set<string>): void {
  const { args } = node;
  if (node.op === 'symbol' && !bound.includes(node.name)) names.add(node.name);
  if (args.length === 0) return;
  const variable = boundVariable(node);
  const inner = variable === undefined ? bound : [...bound, variable];
  for (let i = 0; i < args.length; i++) collectFree(args[i]!, isInScope(i) ? inner : bound, names);
}

/** The symbols that nothing binds, in order of first occurrence. The names of unknown functions are among them. */
export function freeVariables(tree: Node): string[] {
  const names = new Set<string>();
  collectFree(tree, [], names);
  return [...names];
}

export function isFreeIn(node: Node, name: string): boolean {
  const { args } = node;
  if (args.length === 0) return isOp(node, 'symbol', name);
  const isBound = boundVariable(node) === name;
  for (let i = 0; i < args.length; i++) if (!(isBound && isInScope(i)) && isFreeIn(args[i]!, name)) return true;
  return false;
}

type Replacements = ReadonlyMap<string, (symbol: Node) => Node>;

function unusedName(tree: Node, taken: ReadonlySet<string>): string {
  for (let i = 1; ; i++) {
    const name = `\\xi_{${i}}`;
    if (!taken.has(name) && !contains(tree, (node) => isOp(node, 'symbol', name))) return name;
  }
}

/** `incoming` are the variables that the replacements bring; a binder of one of them takes another letter. */
function replace(node: Node, replacements: Replacements, incoming: ReadonlySet<string>): Node {
  if (node.op === 'symbol') return replacements.get(node.name)?.(node) ?? node;
  if (node.args.length === 0) return node;
  const variable = boundVariable(node);
  let inner = replacements;
  if (variable !== undefined) {
    const name = incoming.has(variable) ? unusedName(node, incoming) : variable;
    inner = new Map(replacements).set(variable, (symbol) => withName(symbol, name));
  }
  return withArgs(
    node,
    node.args.map((arg, i) => replace(arg, isInScope(i) ? inner : replacements, incoming)),
  );
}

/** Renames free variables, all at once. The result may need standardizing again. */
export function rename(tree: Node, names: ReadonlyMap<string, string>): Node {
  const replacements = [...names].map(([from, name]) => [from, (symbol: Node) => withName(symbol, name)] as const);
  return withDependenceRenamed(replace(tree, new Map(replacements), new Set(names.values())), names);
}

function withDependenceRenamed(node: Node, names: ReadonlyMap<string, string>): Node {
  const { traits } = node;
  if (traits?.dependsOn.length)
    return withTraits(node, { ...traits, dependsOn: traits.dependsOn.map((each) => names.get(each) ?? each) });
  return node.mask & traitsMask ? mapOperands(node, (arg) => withDependenceRenamed(arg, names)) : node;
}

/** Puts trees in the place of free variables, all at once. The result may need standardizing again. */
export function substitute(tree: Node, values: ReadonlyMap<string, Node>): Node {
  const replacements = [...values].map(([from, value]) => [from, () => value] as const);
  return replace(tree, new Map(replacements), new Set([...values.values()].flatMap(freeVariables)));
}
