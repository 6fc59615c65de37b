import * as z from 'zod';
import { libraryLimits } from '../settings/limits/library';

const words = z.string().trim().min(1).max(libraryLimits.wordsLength);
const latex = z.string().trim().min(1).max(libraryLimits.latexLength);

const symbolSchema = z.strictObject({
  is: words.describe('What it is, in the words of an eqlens-assume comment, such as "symmetric matrix".'),
  role: words.optional().describe('What a hover calls the thing that stands in its place, such as "mean".'),
  constant: z.boolean().optional().describe('It is a constant of nature, which units may set to 1.'),
});

const symbols = z.record(words, symbolSchema);

const conventionSchema = z.strictObject({
  name: words.describe('How it differs, such as "with the variance".'),
  latex,
  symbols: symbols.optional().describe('Only those that are new or changed.'),
});

/** A standard formula as it is written down, in the shipped library or in a project's. */
export const entrySchema = z.strictObject({
  name: words.describe('It reads after "the", unless it has a possessive.'),
  aliases: z.array(words).optional().describe('What else prose calls it.'),
  denoted: z.array(words).optional().describe('The usual symbols for the quantity that an expression gives, in LaTeX.'),
  latex: latex.describe('An expression if the left side would be only a name, and else a relation.'),
  varies: z
    .boolean()
    .optional()
    .describe('Authors rightly differ in its signs or factors, so it is never reported as misquoted.'),
  symbols: symbols.describe('By their LaTeX. One that is not listed is left to convention.'),
  conventions: z
    .array(conventionSchema)
    .max(libraryLimits.conventions)
    .optional()
    .describe('Other forms that are right too: other parameters, units, signs, normalizations or special cases.'),
});

export type LibraryEntry = z.output<typeof entrySchema>;
export type Convention = z.output<typeof conventionSchema>;
export type EntrySymbol = z.output<typeof symbolSchema>;
