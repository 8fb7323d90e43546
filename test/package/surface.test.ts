// The reports in api/ list every export and flag, so that a change to one shows in a diff. Refresh
// them with `npm run check-package -- --update`.
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { tapis } from '../../src/terminal/commands/list.ts';
import { scratchFolder } from '../program/run.ts';
import { commandsReport } from './commands-report.ts';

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

test.each(entryPoints)(
  '%s exports what its report says, each with a comment',
  async (name, types) => {
    const report = reportOf(name, types);
    expect(report.match(/(?<=\(undocumented\)\n)export .*/g)).toBeNull();
    const declarations = report.replace(/^ *\/\/.*\n/gm, '');
    await expect(declarations).toMatchFileSnapshot(`../../api/${name}.md`);
  },
);

test.each(entryPoints)('every function and constant of %s is in the manual', async (_, types) => {
  const pages = ['docs', 'examples'].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /\.(md|ts)$/.test(name))
      .map((name) => readFileSync(join(folder, name), 'utf8')),
  );
  const words = new Set(pages.join().match(/\w+/g));
  const exported = Object.keys(await import(resolve(types.replace('.d.ts', '.js'))));
  expect(exported.filter((name) => !words.has(name))).toEqual([]);
});

test('the commands and flags are those of their report', async () => {
  await expect(commandsReport(tapis)).toMatchFileSnapshot('../../api/commands.txt');
});
