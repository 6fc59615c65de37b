import * as z from 'zod';
import { checks, type Code } from '../checks/registry';
import { severities } from '../settings/settings';

const level = z.enum([...severities, 'off']);
const names = (description: string): z.ZodDefault<z.ZodArray<z.ZodString>> =>
  z.array(z.string().min(1)).default([]).describe(description);

const severityOfEachCode = Object.fromEntries(
  checks.map(({ code, severity, says }) => [code, level.default(severity).describe(says)]),
) as Record<Code, z.ZodDefault<typeof level>>;

/** The one definition of every setting. The editor's settings and the schema of eqlens.json are made from it. */
export const settingsSchema = z.strictObject({
  include: names('Patterns of the files to check, such as "chapters/**". If there are none, all are checked.'),
  exclude: names('Patterns of files and folders to leave out, beside those in .gitignore.'),
  macros: z
    .record(z.string().regex(/^\\?(\p{L}+|.)$/u, 'expected a command such as \\R'), z.string())
    .default({})
    .describe(
      'Macros for every document, such as \\half for \\frac{#1}{2}. Arguments are #1 to #9. In JSON each backslash is written twice.',
    ),
  macroFiles: names('LaTeX files whose definitions hold in every document, relative to the project.'),
  minSize: z
    .int()
    .min(1)
    .default(9)
    .describe('The fewest symbols and operators in a display that is reported as a restatement or near-miss.'),
  minRenamedSize: z
    .int()
    .min(1)
    .default(20)
    .describe('The fewest symbols and operators in a display that is reported as a restatement in other letters.'),
  severity: z.strictObject(severityOfEachCode).prefault({}).describe('How each kind of finding is reported.'),
  symbols: z
    .strictObject({
      functions: names('Symbols that are functions, so that u(x+1) is a call and not a product.'),
      constants: names('Symbols with one fixed meaning, which are never renamed.'),
      matrices: names('Symbols that are matrices, so that their products keep their order.'),
      declarations: names(
        'What symbols are, in the words of an eqlens-assume comment, such as "A, B symmetric matrices" or "u depends on x, t".',
      ),
    })
    .prefault({})
    .describe('What your symbols stand for, where notation does not say.'),
  // Each entry is checked when it is read, so that a fault in one costs no other.
  library: z
    .array(z.unknown())
    .default([])
    .describe('Named formulas of your own, which hovers name and a search finds as they do the standard ones.'),
  model: z.boolean().default(true).describe('Use FSCMGNN to find and rank formulas that were rewritten and renamed.'),
  reportLikely: z
    .boolean()
    .default(false)
    .describe('Also report restatements that only the model vouches for. They are worded as "likely".'),
});

export type ProjectSettings = z.output<typeof settingsSchema>;

export const defaultSettings: ProjectSettings = settingsSchema.parse({});
