// Makes `npm start` and `npm test` work on a fresh clone: installs and builds whatever is missing
// or out of date. It is plain JavaScript because it runs before any compiler is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function changedAt(path) {
  if (!existsSync(path)) return 0;
  if (!statSync(path).isDirectory()) return statSync(path).mtimeMs;
  return Math.max(0, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

function npm(command) {
  // To standard error, so that `npm start -- … --json` prints nothing but its JSON.
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(1);
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.error('Installing the dependencies…');
  npm('ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund --loglevel=error');
}

// The build writes the web app last.
const sources = ['src', 'scripts', 'package.json', 'tsconfig.json', 'vite.config.ts'];
if (changedAt('dist/web/index.html') < Math.max(...sources.map(changedAt))) {
  console.error('Building Tapis…');
  npm('run --silent build');
}
