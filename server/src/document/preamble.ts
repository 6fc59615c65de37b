import { noMacros, type Macros } from '../tex/macros';
import { outsideAnyDocument } from './latex/documentBody';
import { scanLatex } from './latex/scanner';
import { Recorder } from './recorder';
import { withLineFeeds } from './source';

/** `base` with the definitions in a text, which is read as a package is. What it includes is not followed. */
export function readPreamble(text: string, base: Macros = noMacros): Macros {
  const recorder = new Recorder(base, (_index, _include, macros) => macros);
  scanLatex(withLineFeeds(text), recorder, true);
  return outsideAnyDocument(recorder.finish().after);
}
