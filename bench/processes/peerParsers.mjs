// @ts-check
// Parses a JSON list of texts from standard input with a peer, and prints the seconds that parsing alone took.
import { performance } from 'node:perf_hooks';
import { argv, stdin, stdout } from 'node:process';
import { json } from 'node:stream/consumers';
import { parse } from '@unified-latex/unified-latex-util-parse';
import remarkMath from 'remark-math';
import remarkParse from 'remark-parse';
import { unified } from 'unified';

const markdown = unified().use(remarkParse).use(remarkMath);
const texts = /** @type {string[]} */ (await json(stdin));
const start = performance.now();
for (const text of texts) {
  if (argv[2] === 'latex') parse(text);
  else markdown.parse(text);
}
stdout.write(String((performance.now() - start) / 1000));
