import { linksOf, type Link } from '../../claims/link';
import { isWorthChecking, unassumingStepOf, type Step } from '../../claims/steps/step';
import type { Region } from '../../document/document';
import type { Formula } from '../../formula/formula';
import type { Node } from '../../formula/tree';
import { largeFormsOf, mainFormsAmong } from '../../indexing/displays';
import { parseRegion, syntaxOf } from '../../paragraphs/syntax';
import type { Settings } from '../../settings/settings';
import { physicsMark } from '../../tex/expander';
import { noMacros, type Macro, type Macros } from '../../tex/macros';
import type { Form } from '../../workspace/form';
import type { Snapshot } from '../../workspace/snapshot';
import { TreePacker, unpackTrees, type PackedTrees } from './packedTrees';

/** The macros that some regions may call. All of a book's would take longer to send than the regions take to read. */
type NeededMacros = Map<string, Macro>;

/** Regions for another thread to parse and evaluate, as plain data. */
export interface Batch {
  readonly settings: Pick<Settings, 'minSize'>;
  readonly regions: readonly (Pick<Region, 'source' | 'environment' | 'display'> & { readonly macros: NeededMacros })[];
}

/** A formula whose trees are positions among the packed nodes. */
interface PackedFormula extends Omit<Formula, 'tree' | 'standardized' | 'conditions'> {
  readonly tree: number;
  readonly standardized: number;
  readonly conditions: readonly number[];
}

interface Evaluated {
  readonly fingerprints: readonly (readonly string[])[];
  /** Of each link that was evaluated. A mismatch holds trees, and is left out. */
  readonly steps: readonly (Step | null)[];
}

export interface BatchResult {
  readonly trees: PackedTrees;
  /** JSON, which the main thread reads faster than a copy of so many small objects. */
  readonly regions: string;
}

interface RegionResult {
  readonly uses: readonly string[];
  readonly formulas: readonly PackedFormula[];
  readonly evaluated: readonly Evaluated[];
}

export function batchOf(regions: readonly Region[], { minSize }: Settings): Batch {
  const neededOf = new Map<Macros, NeededMacros>();
  return {
    settings: { minSize },
    regions: regions.map(({ source, environment, display, macros }) => {
      const needed = neededOf.get(macros) ?? new Map<string, Macro>();
      neededOf.set(macros, needed);
      addNeeded(physicsMark, macros, needed);
      for (const name of source.match(/\\(?:[A-Za-z]+|.)/g) ?? []) addNeeded(name, macros, needed);
      return { source, environment, display, macros: needed };
    }),
  };
}

function addNeeded(name: string, macros: Macros, needed: NeededMacros): void {
  const macro = needed.has(name) ? undefined : macros.get(name);
  if (!macro) return;
  needed.set(name, macro);
  for (const { kind, text } of macro.body) if (kind === 'command') addNeeded(text, macros, needed);
}

/** What the other thread does. */
export function workOn({ regions, settings }: Batch): BatchResult {
  const packer = new TreePacker();
  const macrosOf = new Map<NeededMacros, Macros>();
  const results = regions.map((region): RegionResult => {
    const macros = macrosOf.get(region.macros) ?? definedAgain(region.macros);
    macrosOf.set(region.macros, macros);
    const { uses, formulas } = parseRegion({ ...region, macros });
    return {
      uses,
      formulas: formulas.map((formula) => packed(formula, packer)),
      evaluated: formulas.map((formula) => ({
        fingerprints: indexedForms(formula, region.display, settings.minSize).map((form) => form.fingerprints),
        steps: linksOf(formula).map(portableStepOf),
      })),
    };
  });
  return { trees: packer.finish(), regions: JSON.stringify(results) };
}

/** Puts the results where the check will look for them. What it has worked out for itself meanwhile stays. */
export function adopt(snapshot: Snapshot, regions: readonly Region[], batch: Batch, result: BatchResult): void {
  let nodes: Node[] | undefined;
  (JSON.parse(result.regions) as RegionResult[]).forEach(({ uses, formulas, evaluated }, i) => {
    const region = regions[i]!;
    const hadAllMacros = uses.every((name) => batch.regions[i]!.macros.get(name) === region.macros.get(name));
    if (!hadAllMacros) return;
    const kept = syntaxOf(snapshot.pools.syntaxes, region, () => ({
      uses,
      formulas: formulas.map((formula) => unpacked(formula, (nodes ??= unpackTrees(result.trees)))),
    }));
    kept.formulas.forEach((formula, at) => {
      const { fingerprints, steps } = evaluated[at]!;
      const forms = indexedForms(formula, region.display, batch.settings.minSize);
      forms.forEach((form, which) => (form.fingerprints = fingerprints[which]!));
      linksOf(formula).forEach((link, which) => steps[which] && unassumingStepOf.adopt(link, steps[which]));
    });
  });
}

function portableStepOf(link: Link): Step | null {
  const step = isWorthChecking(link) ? unassumingStepOf(link) : undefined;
  return step && !step.mismatch ? step : null;
}

function definedAgain(needed: NeededMacros): Macros {
  return [...needed].reduce((macros, [name, meaning]) => macros.with({ name, meaning, mode: 'local' }), noMacros);
}

function indexedForms(formula: Formula, isDisplay: boolean, minSize: number): readonly Form[] {
  return isDisplay ? mainFormsAmong(largeFormsOf(formula, minSize), formula) : [];
}

function packed(formula: Formula, packer: TreePacker): PackedFormula {
  const conditions = formula.conditions.map((condition) => packer.add(condition));
  return { ...formula, tree: packer.add(formula.tree), standardized: packer.add(formula.standardized), conditions };
}

function unpacked(formula: PackedFormula, nodes: readonly Node[]): Formula {
  const conditions = formula.conditions.map((position) => nodes[position]!);
  return { ...formula, tree: nodes[formula.tree]!, standardized: nodes[formula.standardized]!, conditions };
}
