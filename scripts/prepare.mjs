import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

// When npm installs a git URL globally, as pre-commit has it do, it runs this in a bare clone without the build's tools.
// It hands `--global` down, and there the clone's .npmrc does not count, so no install script may run.
if (!existsSync('node_modules/tsx')) {
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
execSync('npm run build --global=false', { stdio: 'inherit' });
