// What programs and scripts may rely on is written down in api/. After adding to it, refresh the
// reports with `npm run check-package -- --update`. api/released/ holds the released reports, which
// are never edited: a report that has lost anything of theirs fails, and is not written.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { tapis } from '../../src/terminal/commands/list.ts';
import { scratchFolder } from '../program/run.ts';
import { commandsReport, lostCommands } from './commands-report.ts';
import { lostDeclarations } from './lost-declarations.ts';

const released = readdirSync('api/released');
const readReleased = (file) => readFileSync(`api/released/${file}`, 'utf8');

function expectNothingLost(losses) {
  const list = losses.map((loss) => `\n- ${loss}`).join('');
  if (list) expect.fail(`A program written against the release would break:${list}`);
}

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const entryPoints = Object.entries(exports).flatMap(([path, { types, node }]) => {
  const name = join('tapis', path).replace('/', '-');
  return [
    [name, types],
    [`${name}-node`, node?.types],
  ].filter(([, file]) => file);
});

function reportOf(name, types) {
  const folder = scratchFolder();
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: resolve(types),
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: 'nodenext', lib: ['es2023', 'dom'], types: [], strict: true },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: folder,
        reportTempFolder: join(folder, 'draft'),
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (it) => (it.handled = true) });
  return readFileSync(join(folder, `${name}.api.md`), 'utf8');
}

test('every released entry point is still there', () => {
  const reports = ['commands.txt', ...entryPoints.map(([name]) => `${name}.md`)];
  const lost = released.filter((file) => !reports.includes(file));
  expectNothingLost(lost.map((file) => `the entry point of ${file} was removed`));
});

test.each(entryPoints)(
  '%s exports what its report says, each with a comment',
  async (name, types) => {
    const report = reportOf(name, types);
    expect(report.match(/(?<=\(undocumented\)\n)export .*/g)).toBeNull();
    // Which members have a comment is no part of the promise.
    const declarations = report.replace(/^ *\/\/.*\n/gm, '');
    if (released.includes(`${name}.md`)) {
      expectNothingLost(lostDeclarations(readReleased(`${name}.md`), declarations));
    }
    await expect(declarations).toMatchFileSnapshot(`../../api/${name}.md`);
  },
);

test('the commands and flags are those of their report', async () => {
  expectNothingLost(lostCommands(readReleased('commands.txt'), tapis));
  await expect(commandsReport(tapis)).toMatchFileSnapshot('../../api/commands.txt');
});
