import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const samples = ['README.md', 'docs/library.md'].flatMap((page) =>
  [...readFileSync(page, 'utf8').matchAll(/```ts\n(.*?)```/gs)].map(([, code], index) => [
    page,
    index + 1,
    code,
  ]),
);

test.each(samples)('%s: sample %d prints what its comments say', (_page, _number, code) => {
  // Inside the package, where 'tapis' names the package itself.
  mkdirSync('test-results', { recursive: true });
  writeFileSync('test-results/sample.ts', code);
  const args = ['--import', 'tsx', 'test-results/sample.ts'];
  const output = execFileSync(process.execPath, args, { encoding: 'utf8' });
  expect(output.trimEnd().split('\n')).toEqual(code.match(/(?<=\); \/\/ ).*/g));
});
