import { fixesFor } from '../../server/src/features/fixes';
import { applyEdits, reportOn } from '../fixture';

/** Each finding of a file, with the text that its fix whose title matches leaves; undefined if it has none. */
export async function fixedBy(title: RegExp, name: string, text: string) {
  const { snapshot, findings } = await reportOn({ [name]: text });
  return findings.map((finding) => {
    const fix = fixesFor(snapshot, finding).find((each) => title.test(each.title));
    return { finding, after: fix && applyEdits(text, fix.edits) };
  });
}

export const ignoreHere = /^Ignore .* here$/;
export const ignoreInFile = /^Ignore .* in this file$/;
export const refer = /^Refer to/;
export const repair = /^(?:Change|Insert|Remove) /;
