import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { repository } from './bundles';
import { targets, writePackages } from './vsix';

const { values } = parseArgs({
  options: {
    target: { type: 'string', multiple: true, default: targets },
    out: { type: 'string', default: repository },
  },
});

const unknown = values.target.find((target) => !targets.includes(target));
if (unknown) {
  console.error(`"${unknown}" is not a target. Allowed: ${targets.join(', ')}.`);
  process.exit(2);
}
mkdirSync(values.out, { recursive: true });
void writePackages(resolve(values.out), values.target);
