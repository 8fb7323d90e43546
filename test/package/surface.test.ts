// What programs and scripts may rely on is written down in api/. After adding to it, refresh the
// reports with `npm run check-package -- --update`. Nothing in them may be removed or changed.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { expect, test } from 'vitest';
import { flagOf } from '../../src/terminal/cli/program.ts';
import { tapis } from '../../src/terminal/command-list.ts';
import { scratchFolder } from '../program/run.ts';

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
    // Which members have a comment is no part of the promise.
    const declarations = report.replace(/^ *\/\/.*\n/gm, '');
    await expect(declarations).toMatchFileSnapshot(`../../api/${name}.md`);
  },
);

function describeField([name, field]) {
  if (field.kind === 'flag') return `  ${flagOf(field.default ? `no-${name}` : name)}`;
  const values = {
    integer: `${field.min}..${field.max}`,
    choice: field.choices?.map(({ value }) => value).join('|'),
    text: field.placeholder,
  }[field.kind];
  return `  ${flagOf(name)} ${values}${field.default === undefined ? '' : ` (${field.default})`}`;
}

function describeCommand({ name, aliases = [], args = [], fields, subcommands = [] }, above) {
  const heading = [...above, [name, ...aliases].join('|'), ...args].join(' ');
  return [
    [heading, ...Object.entries(fields).map(describeField)].join('\n'),
    ...subcommands.flatMap((sub) => describeCommand(sub, [...above, name])),
  ];
}

test('the commands and flags are those of their report', async () => {
  const preface = 'Every command also takes --lang and --help. Defaults are in brackets.';
  const report = [preface, ...describeCommand(tapis, [])].join('\n\n');
  await expect(`${report}\n`).toMatchFileSnapshot('../../api/commands.txt');
});
