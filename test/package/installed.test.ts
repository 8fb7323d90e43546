import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { buildSync } from 'esbuild';
import { beforeAll, expect, inject, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../program/run.ts';

const folder = scratchFolder();
const env = { ...process.env, XDG_STATE_HOME: folder, LC_ALL: 'C' };
const bin = join(folder, 'node_modules/.bin/tapis');

function run(command, args, options = {}) {
  return execFileSync(command, args, { cwd: folder, env, encoding: 'utf8', ...options });
}

beforeAll(() => {
  const tarball = inject('tarball');
  run(resolve('node_modules/.bin/publint'), ['run', '--strict', tarball]);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run('npm', ['install', '--silent', '--no-audit', '--prefer-offline', tarball]);
});

test('the installed program plays', () => {
  const output = run(bin, ['blackjack', '--deck', 'S1 H13'], { input: 'd\ns\n' });
  expect(output).toContain('You lost, your score was 1 and the computer scored: 10');
});

test('the examples compile against the installed types, strictly, and run', () => {
  cpSync('examples', join(folder, 'examples'), { recursive: true });
  const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [] };
  const config = {
    compilerOptions: { ...compilerOptions, rootDir: 'examples', outDir: 'out' },
    include: ['examples'],
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const compiled = spawnSync(resolve('node_modules/.bin/tsc'), { cwd: folder, encoding: 'utf8' });
  expect(compiled).toMatchObject({ status: 0, stdout: '' });
  for (const game of ['blackjack', 'jass', 'connect4', 'bataille']) {
    expect(run(process.execPath, [`out/${game}.js`])).not.toBe('');
  }
});

test.each(['cjs', 'esm'])(
  'bundled for Node as %s, the solver does without its threads',
  (format) => {
    const contents = `
    import { createSolver } from 'tapis/connect4';
    const solver = createSolver({ threads: 2, book: false });
    solver.score([3, 3, 3, 3, 3, 2]).then(async (score) => {
      console.log(score, solver.nodeCount() > 100000);
      await solver.close();
    });`;
    const outfile = join(scratchFolder(), format === 'cjs' ? 'app.cjs' : 'app.mjs');
    const stdin = { contents, resolveDir: folder };
    buildSync({ stdin, bundle: true, platform: 'node', format, outfile, logLevel: 'error' });
    const unbundled = run(process.execPath, ['--input-type=module', '--eval', contents]);
    expect(unbundled).toMatch(/^-?\d+ true\n$/);
    expect(run(process.execPath, [outfile])).toBe(unbundled);
  },
);

test("the README's links lead to files of the tarball", () => {
  const installed = join(folder, 'node_modules/tapis');
  const readme = readFileSync(join(installed, 'README.md'), 'utf8');
  const links = readme.match(/(?<=\]\()(?!https:)[^)#]+/g);
  expect(links.filter((link) => !existsSync(join(installed, link)))).toEqual([]);
});

test('the installed program runs a tournament of its starters', () => {
  run(bin, ['starter', 'javascript', 'mine']);
  const bot = 'Ada=mine';
  const output = run(bin, ['tournament', 'connect4', bot, 'easy', '--games', '2', '--json']);
  expect(JSON.parse(output).standings).toMatchObject([{ faults: 0 }, { faults: 0 }]);
});

test('the installed program serves the web app', async () => {
  const server = spawn(bin, ['web', '--port', '0', '--no-open'], { env });
  onTestFinished(() => void server.kill());
  const [banner] = await once(server.stdout, 'data');
  const page = await fetch(/http:\S+/.exec(String(banner))[0]);
  expect(await page.text()).toContain('<title>Tapis');
});
