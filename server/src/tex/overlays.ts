import { each } from './commandTable';
import type { Primitive } from './primitive';
import { spell } from './tokenize';
import type { TokenStream } from './tokenStream';

/** Reads `<2->` or `<1,3>`. Without one, a thing is on every slide. */
function staysToTheEnd(stream: TokenStream): boolean {
  const slides = stream.enclosed('<', '>');
  return !slides || spell(slides).trimEnd().endsWith('-');
}

/** `count` is 1 for what is there on some slides only, and 2 if something else takes its place on the others. */
function alternatives(count: 1 | 2): Primitive {
  return ({ stream }) => {
    const stays = staysToTheEnd(stream);
    const values = Array.from({ length: count }, () => stream.argument());
    stream.putBack(values[stays ? 0 : 1] ?? []);
  };
}

/** Beamer's commands, read as on a frame's last slide, so that alternatives never stand side by side. */
export const overlays: readonly [string, Primitive][] = [
  ['\\only', alternatives(1)],
  ['\\alt', alternatives(2)],
  ...each<Primitive>('uncover visible onslide alert structure action', ({ stream }) => void staysToTheEnd(stream)),
  ['\\pause', () => undefined],
];
