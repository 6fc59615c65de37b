import { LRUCache } from 'lru-cache';
import type { Formula } from '../formula/formula';
import { isUsually, kindByFont } from '../formula/letters/conventions';
import { hasProperty, isOrdered, type Kind, type Property, type Symbols, type Traits } from '../formula/letters/traits';
import { isUsualConstant } from '../paragraphs/subjects';
import { formulasWith, type Syntax } from '../paragraphs/syntax';
import { query } from '../query/query';
import { symbolLimits } from '../settings/limits/symbols';
import type { Entry } from './entry';
import type { Use, Uses } from './uses';

const ofMatrices: readonly Property[] = [
  'identity',
  'symmetric',
  'antisymmetric',
  'diagonal',
  'commuting',
  'special',
  'hermitian',
  'antihermitian',
  'orthogonal',
  'unitary',
  'definite',
  'projector',
  'stochastic',
  'unit',
  'pauli',
  'real',
  'complex',
];

/** Whether the text has made an ordinary symbol of `e` or `\pi`. Calling one a constant or a number does not. */
function isOwnSymbol(entry: Entry): boolean {
  if (!entry.isSure || hasProperty(entry, 'constant') || hasProperty(entry, 'fixed')) return false;
  return (entry.noun ?? 'number') !== 'number' || (entry.kind !== 'number' && entry.kind !== 'unknown');
}

function kindThatBears(entry: Entry, use: Use, uses: Uses): Kind | undefined {
  const { kind, source, isSure } = entry;
  const font = kindByFont(use.name);
  const isConfigured = source === 'configured';
  if (isOrdered(kind)) {
    // A formula that divides by A is not about the matrix A, and A_{ij} is one of its entries.
    const isOther = !isConfigured && (use.shows.includes('number') || use.name.endsWith('__'));
    return kind === font || isOther ? undefined : kind;
  }
  if (kind === 'number') return font && (isConfigured || entry.noun === 'scalar') ? kind : undefined;
  const isDifferentiated = uses.byTotal.length > 0 || uses.hasPrimes || (isConfigured && uses.byOther.length > 0);
  const bears = use.hasBrackets || (isDifferentiated && source !== 'inferred');
  return kind === 'function' && isSure && bears && (isConfigured || !isUsually(use.name, 'function'))
    ? kind
    : undefined;
}

/** A partial derivative or an integral may hold a function of one variable fixed, as in mechanics. */
function dependenceThatBears(
  { dependsOn, variesWith, isSure }: Entry,
  { name }: Use,
  uses: Uses,
): Pick<Traits, 'dependsOn' | 'isSure'> | undefined {
  if (uses.byTotal.includes(name) || uses.byOther.includes(name)) return undefined;
  const isAmong = (variables: readonly string[]): boolean => dependsOn.some((each) => variables.includes(each));
  if (isAmong(uses.byTotal) || (isSure && dependsOn.length > 1 && isAmong(uses.byOther))) return { dependsOn, isSure };
  const shown = variesWith.filter((each) => uses.byTotal.includes(each));
  return shown.length > 0 ? { dependsOn: shown, isSure: false } : undefined;
}

function isAlwaysRead(property: Property): boolean {
  return property === 'fixed' || property === 'called';
}

/** It settles most uses. */
function saysNothing({ kind, properties, dependsOn, variesWith }: Entry, { name }: Use): boolean {
  const isPlain = kind !== 'function' && !isOrdered(kind) && !kindByFont(name);
  return isPlain && properties.length + dependsOn.length + variesWith.length === 0;
}

/** As much of an entry as can change how one region is read. Most entries change nothing, and give none. */
function traitsFor(entry: Entry, use: Use, uses: Uses): Traits | undefined {
  const isConstant = isUsualConstant(use.first);
  if (isConstant && !isOwnSymbol(entry)) return undefined;
  if (!isConstant && saysNothing(entry, use)) return undefined;
  if (!isConstant && !uses.hasOperations && !entry.properties.some(isAlwaysRead)) return undefined;
  const kind = kindThatBears(entry, use, uses);
  const properties = entry.properties.filter((property) => {
    if (isAlwaysRead(property)) return true;
    if (property === 'complex' && entry.isSure && uses.hasBranches) return true;
    if (ofMatrices.includes(property)) return isOrdered(kind ?? kindByFont(use.name));
    if (!entry.isSure) return false;
    if (property === 'constant') return use.hasBrackets || uses.byTotal.length + uses.byOther.length > 0;
    return property === 'labelled above' || (uses.hasBranches && !isOrdered(entry.kind));
  });
  const shape =
    isOrdered(kind ?? kindByFont(use.name)) && entry.isSure && !use.name.endsWith('__') ? entry.shape : undefined;
  const dependence = dependenceThatBears(entry, use, uses);
  if (!isConstant && !kind && !dependence && !shape && properties.length === 0) return undefined;
  const isSure = entry.isSure && (dependence?.isSure ?? true) && (entry.source !== 'inferred' || kind !== 'function');
  return {
    kind: kind ?? 'unknown',
    properties,
    dependsOn: dependence?.dependsOn ?? [],
    isSure,
    ...(shape && { shape }),
  };
}

/** Those of all the symbols of a region that have any. `entryAt` takes a position in `uses.symbols`. */
export function traitsOfUses(
  uses: Uses,
  entryAt: (position: number) => Entry | undefined,
): Map<string, Traits> | undefined {
  let bearing: Map<string, Traits> | undefined;
  let refused: string[] | undefined;
  for (let position = 0; position < uses.symbols.length; position++) {
    const use = uses.symbols[position]!;
    const entry = entryAt(position);
    const traits = entry && traitsFor(entry, use, uses);
    // The letter of `x^*` and `x^2` is that of `x`, and is read alike wherever it stands.
    if (traits && !(use.variant && bearing?.has(use.name))) (bearing ??= new Map()).set(use.name, traits);
    else if (!traits && isOrdered(entry?.kind) && use.shows.includes('number')) (refused ??= []).push(use.name);
  }
  if (refused) for (const name of refused) bearing?.delete(name);
  return bearing?.size ? bearing : undefined;
}

const meaningsOf = query<Syntax, Map<string, readonly Formula[]>>(() => new Map(), { lasts: true });

const byKey = new LRUCache<string, Symbols>({ max: 1000 });

/** Many regions have the same, and a formula that is parsed again keeps them. */
function symbolsWith(key: string, traits: ReadonlyMap<string, Traits>): Symbols {
  if (!byKey.has(key)) byKey.set(key, { traitsOf: (name) => traits.get(name) });
  return byKey.get(key)!;
}

/** A region's formulas with what bears on them, standardized. Regions that are alike in both share them. */
export function resolved(traits: ReadonlyMap<string, Traits>, syntax: Syntax): readonly Formula[] {
  const [meanings, key] = [meaningsOf(syntax), JSON.stringify([...traits])];
  let formulas = meanings.get(key);
  if (formulas) return formulas;
  formulas = formulasWith(syntax, symbolsWith(key, traits));
  if (meanings.size >= symbolLimits.meaningsOfFormula) meanings.delete(meanings.keys().next().value!);
  meanings.set(key, formulas);
  return formulas;
}
