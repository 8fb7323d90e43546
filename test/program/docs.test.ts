import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { tapis } from './run.ts';

const PAGES = ['README.md', ...readdirSync('docs').map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith('.md'),
);

/** Every block of a language, as a name and its text. */
function blocksOf(language) {
  const fence = new RegExp(`(?<=\`\`\`${language}\n).*?(?=\`\`\`)`, 'gs');
  return PAGES.flatMap((page) =>
    (readFileSync(page, 'utf8').match(fence) ?? []).map((block, index) => [
      `${basename(page, '.md')}-${index + 1}`,
      block,
    ]),
  );
}

describe('code', () => {
  // Inside the package, where 'tapis' names the package itself.
  const folder = 'test-results/samples';
  const samples = blocksOf('ts');
  let compiled: unknown;

  beforeAll(() => {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [name, code] of samples) writeFileSync(`${folder}/${name}.ts`, code);
    const compilerOptions = { strict: true, module: 'nodenext', types: [], skipLibCheck: true };
    writeFileSync(`${folder}/tsconfig.json`, JSON.stringify({ compilerOptions }));
    const tsc = ['node_modules/typescript/bin/tsc', '--project', folder];
    compiled = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  });

  test('compiles, strictly', () => expect(compiled).toMatchObject({ stdout: '', status: 0 }));

  test.each(samples)('%s prints what its comments say', (name, code) => {
    const output = execFileSync(process.execPath, [`${folder}/${name}.js`], { encoding: 'utf8' });
    expect(output.trimEnd().split('\n')).toEqual(code.match(/(?<=console\.log.*\); \/\/ ).*/g));
  });
});

const transcripts = blocksOf('console').flatMap(([, block]) =>
  block
    .split(/^\$ tapis /m)
    .slice(1)
    .map((part) => [part.slice(0, part.indexOf('\n')), part.slice(part.indexOf('\n') + 1)]),
);

test.each(transcripts)('tapis %s prints what the manual shows', (args, shown) => {
  const { stdout, stderr } = tapis(args);
  expect(stdout + stderr).toBe(shown);
});

function anchorsOf(page) {
  const headings = readFileSync(page, 'utf8').match(/(?<=^#+ ).*/gm);
  return headings.map((it) =>
    it
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

const NOTES = readdirSync('src', { recursive: true })
  .filter((path) => path.endsWith('.md'))
  .map((path) => `src/${path}`);

test.each([...PAGES, ...NOTES, 'CHANGELOG.md'])('the links of %s lead somewhere', (page) => {
  const links = readFileSync(page, 'utf8').matchAll(/\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g);
  const broken = [...links].filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
