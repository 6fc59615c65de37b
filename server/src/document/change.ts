/** The one stretch outside which two texts are the same. */
export interface Change {
  readonly start: number;
  /** Where it ends in the earlier text, and in the later. */
  readonly oldEnd: number;
  readonly newEnd: number;
}

/** The engine compares whole slices far faster than a loop does their characters. */
const strides = [8192, 256, 1];

export function changeBetween(before: string, after: string): Change {
  let start = 0;
  let oldEnd = before.length;
  let newEnd = after.length;
  const fits = (stride: number): boolean => start + stride <= Math.min(oldEnd, newEnd);
  for (const stride of strides)
    while (fits(stride) && before.slice(start, start + stride) === after.slice(start, start + stride)) start += stride;
  for (const stride of strides) {
    while (fits(stride) && before.slice(oldEnd - stride, oldEnd) === after.slice(newEnd - stride, newEnd)) {
      oldEnd -= stride;
      newEnd -= stride;
    }
  }
  return { start, oldEnd, newEnd };
}

/** The whole lines that a stretch of a text lies in. */
export function linesAround(text: string, start: number, end: number): string {
  const lineEnd = text.indexOf('\n', end);
  return text.slice(start > 0 ? text.lastIndexOf('\n', start - 1) + 1 : 0, lineEnd < 0 ? text.length : lineEnd);
}
