import type { Code } from '../../server/src/checks/registry';
import { applyEdits, reportOn } from '../fixture';

/** The findings with one code in a file: the text that each underlines, its message, and the file after its fix. */
export async function marked(code: Code, text: string, name = 'main.tex') {
  const { findings } = await reportOn({ [name]: text });
  return findings
    .filter((finding) => finding.code === code)
    .map((finding) => ({
      underlined: applyEdits(text, [{ ...finding, newText: '\0' }])
        .split('\0')
        .reduce((before, after) => text.slice(before.length, text.length - after.length)),
      message: finding.message,
      fixed: finding.fix && applyEdits(text, finding.fix.edits),
    }));
}

/** The rows of a table that is written one to a line. */
export function rows(table: TemplateStringsArray) {
  return table.raw[0].trim().split(/\s*\n\s*/);
}

/** A text in which «wrong|right» marks a slip, with the slip and without it. */
export function bothVersions(text: string) {
  const slip = /«(.*?)\|(.*?)»/g;
  return { wrong: text.replace(slip, '$1'), right: text.replace(slip, '$2') };
}
