const control = /[^\P{Cc}\t]|[\p{Zl}\p{Zp}]/gu;
const direction = /\p{Bidi_Control}/gu;

/**
 * Makes a line of an author's text fit to be shown. A terminal would obey a control character, so it becomes a visible
 * mark. A change of direction would reorder the words that follow it, and has no width, so it is dropped.
 */
export function withoutControls(line: string): string {
  return line.replace(direction, '').replace(control, '\uFFFD');
}

/** The same JSON value, with escapes for the controls that `JSON.stringify` leaves as they are. */
export function withEscapedControls(json: string): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(direction, escape).replace(control, escape);
}
