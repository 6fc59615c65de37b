import { definitionReaders } from '../definitions';
import type { Definition } from '../macros';
import { TokenStream } from '../tokenStream';
import type { Description, Descriptions, Package } from './package';
import { calculusPackages } from './shipped/calculus';
import { classes, journalPackages } from './shipped/classes';
import { generalPackages } from './shipped/general';
import { sciencePackages } from './shipped/science';
import { symbolPackages } from './shipped/symbols';
import { isWithoutMathematics } from './shipped/withoutMathematics';

function filesOf(names: string, ending: string): string[] {
  return (names.match(/\S+/g) ?? []).map((name) => name + ending);
}

function byFile(table: Descriptions, ending: string): [string, Description][] {
  return Object.entries(table).flatMap(([names, description]) =>
    filesOf(names, ending).map((file): [string, Description] => [file, description]),
  );
}

export const descriptions: ReadonlyMap<string, Description> = new Map([
  ...[generalPackages, calculusPackages, sciencePackages, symbolPackages, journalPackages].flatMap((table) =>
    byFile(table, '.sty'),
  ),
  ...byFile(classes, '.cls'),
]);

function definitionsOf(code: string): Definition[] {
  const stream = new TokenStream(code, 0, true);
  const definitions: Definition[] = [];
  for (let token = stream.nextVisible(); token; token = stream.nextVisible())
    definitions.push(...definitionReaders.get(token.text)!(stream)!);
  return definitions;
}

const plain: Package = { loads: [], definitions: [] };
const read = new Map<Description, Package>();

/** What EqLens itself knows of a file such as `physics.sty`, which may be that it has no mathematics. */
export function shippedPackage(file: string): Package | undefined {
  const description = descriptions.get(file);
  if (!description) return isWithoutMathematics(file) ? plain : undefined;
  const { loads = '', defines = '' } = description;
  if (!read.has(description))
    read.set(description, { loads: filesOf(loads, '.sty'), definitions: definitionsOf(defines) });
  return read.get(description);
}
