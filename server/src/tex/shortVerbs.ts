import { each } from './commandTable';
import type { DefinitionReader } from './definitions';
import { erasing, isDefined, marking, type Definition, type Macro } from './macros';
import { spell } from './tokenize';

/** Marks that some character has been made to quote verbatim text. The mark of each ends in that character. */
const anyShortVerb = '\\short@verb';
const punctuation = [...'|"!+@#&*\'`~^_=:;?/<>-.,§°¬'];

export function makingShortVerb(character: string, mode: Definition['mode']): Definition[] {
  return [marking(anyShortVerb, mode), marking(anyShortVerb + character, mode)];
}

/** The characters that quote verbatim text, as `|` does in `|$HOME|`. */
export function shortVerbs(macroNamed: (name: string) => Macro | undefined): string {
  if (!macroNamed(anyShortVerb)) return '';
  return punctuation.filter((character) => isDefined(anyShortVerb + character, macroNamed)).join('');
}

/** `skipped` arguments stand before the character, which may have a backslash. */
function reader(define: (character: string) => Definition[], skipped = 0): DefinitionReader {
  return (stream) => {
    stream.take('*');
    stream.enclosed();
    for (let count = 0; count < skipped; count++) stream.argument();
    const character = spell(stream.argument() ?? [])
      .trim()
      .at(-1);
    return character === undefined ? undefined : define(character);
  };
}

/** shortvrb's and newverbs' commands outlive their group, and those of fancyvrb and listings do not. */
export const shortVerbReaders: readonly [string, DefinitionReader][] = [
  ...each(
    'MakeShortVerb',
    reader((character) => makingShortVerb(character, 'global')),
  ),
  ...each(
    'MakeSpecialShortVerb',
    reader((character) => makingShortVerb(character, 'global'), 1),
  ),
  ...each(
    'DeleteShortVerb',
    reader((character) => [erasing(anyShortVerb + character, 'global')]),
  ),
  ...each(
    'DefineShortVerb lstMakeShortInline',
    reader((character) => makingShortVerb(character, 'local')),
  ),
  ...each(
    'UndefineShortVerb lstDeleteShortInline',
    reader((character) => [erasing(anyShortVerb + character)]),
  ),
];

/** The characters that a class makes short verbs at `\begin{document}`. */
export const shortVerbsOfClasses: ReadonlyMap<string, string> = new Map([
  ['ltxdoc.cls', '|'],
  ['ltxguide.cls', '|'],
  ['l3doc.cls', '|"'],
]);
