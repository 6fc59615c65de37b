import { noMacros, type Macros } from '../tex/macros';
import { PackageLoader } from '../tex/packages/load';
import type { Package } from '../tex/packages/package';
import { loadedFileOf } from './includes';
import { outsideAnyDocument } from './latex/documentBody';
import { scanLatex } from './latex/scanner';
import { lastingDefinitions, Recorder, type Recording } from './recorder';
import { withLineFeeds } from './source';

const shipped = new PackageLoader();

function record(text: string, base: Macros): Recording {
  const recorder = new Recorder(base, (_index, include, macros) => {
    const file = loadedFileOf(include, macros);
    return file === undefined ? macros : shipped.load(file, macros);
  });
  scanLatex(withLineFeeds(text), recorder, true);
  return recorder.finish();
}

/** `base` with the definitions in a text, which is read as a package is. Only shipped packages are followed. */
export function readPreamble(text: string, base: Macros = noMacros): Macros {
  return outsideAnyDocument(record(text, base).after);
}

/** What a package loads, and every definition in it of a name that lasts to its end. */
export function readPackage(text: string): Package {
  const recording = record(text, noMacros);
  return {
    loads: recording.inclusions.flatMap(({ include, before }) => loadedFileOf(include, before) ?? []),
    definitions: lastingDefinitions(recording),
  };
}
