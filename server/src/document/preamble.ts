import { loadedMark, noMacros, type Macros } from '../tex/macros';
import { PackageLoader } from '../tex/packages/load';
import { packageFileOf } from './includes';
import { outsideAnyDocument } from './latex/documentBody';
import { scanLatex } from './latex/scanner';
import { Recorder } from './recorder';
import { withLineFeeds } from './source';

const shipped = new PackageLoader();

/** `base` with the definitions in a text, which is read as a package is. Only shipped packages are followed. */
export function readPreamble(text: string, base: Macros = noMacros): Macros {
  const recorder = new Recorder(base, (_index, include, macros) => {
    const file = packageFileOf(include);
    return file !== undefined && macros.get(loadedMark(file)) ? shipped.load(file, macros) : macros;
  });
  scanLatex(withLineFeeds(text), recorder, true);
  return outsideAnyDocument(recorder.finish().after);
}
