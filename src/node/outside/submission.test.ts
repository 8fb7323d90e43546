import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { lineupOf, readContestant } from './contestant.ts';
import { entryPointOf } from './entry-point.ts';
import { newScratchFolder, scratchRoot } from './scratch.ts';
import { gather, submissionAt } from './submission.ts';

function folderOf(files) {
  const folder = newScratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

function zipOf(files) {
  const bytes = (it) => (typeof it === 'string' ? strToU8(it) : it);
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, it]) => [name, bytes(it)])));
}

function entryOf(files) {
  const gathered = gather(submissionAt(folderOf(files)));
  return entryPointOf(gathered.folder, gathered.files).replaceAll(sep, '/');
}

const readLineup = (typed) => lineupOf(typed.map((it) => readContestant(it, [])));

const JAVA_MAIN = 'public static void main(String[] args) {}';

describe('the entry point', () => {
  test.each([
    ['run', { run: '', 'main.py': '', 'Main.java': JAVA_MAIN }],
    ['src/p/Ada.java', { 'src/p/Ada.java': JAVA_MAIN, 'src/p/Bot.java': '', 'bot.py': '' }],
    ['Main.java', { 'Main.java': JAVA_MAIN, 'Try.java': JAVA_MAIN }],
    ['main.py', { 'main.py': '', 'train.py': '', 'report.pdf': '' }],
    ['main.py', { 'main.py': 'import bot\r\n', 'bot.py': '' }],
    [
      'ada.py',
      {
        'ada.py': 'import os, grid as g\nfrom lib.deep import x',
        'grid.py': '',
        'lib/deep.py': '',
      },
    ],
    ['ada.py', { 'ada.py': '', 'test_ada.py': 'import ada', '._ada.py': '' }],
    [
      'ada.ts',
      { 'ada.ts': "import {\n x } from './grid.js'", 'grid.ts': '', 'node_modules/a/main.js': '' },
    ],
    ['ada.js', { 'ada.js': "const grid = require('./grid')", 'grid.js': '' }],
    ['ada.c', { 'ada.c': 'int main(void) {}', 'bot.c': '', 'bot.h': '' }],
    ['bot.py', { 'wrapped/twice/bot.py': '', '__MACOSX/wrapped/._bot.py': '' }],
    ['bot.py', { 'work.zip': zipOf({ 'work/bot.py': '' }), 'report.pdf': '' }],
    ['ada.jar', { 'ada.jar': '', 'README.md': '' }],
  ])('is %s', (entry, files) => {
    expect(entryOf(files)).toBe(entry);
  });

  test.each([
    ['(one.py, two.py)', { 'one.py': '# import two', 'two.py': '' }],
    ['no source file was found among the files (report.pdf)', { 'report.pdf': '' }],
    ['damaged', { 'work.zip': 'not a zip' }],
  ])('is refused: %s', (cause, files) => {
    expect(() => entryOf(files)).toThrow(cause);
  });
});

describe('a zip', () => {
  const gatherZip = (zip) => gather(submissionAt(join(folderOf({ 'a.zip': zip }), 'a.zip')));

  test.each(['../out.py', 'a/../../out.py', '..\\out.py', `${scratchRoot()}/out.py`])(
    'cannot write %s',
    (name) => {
      expect(() => gatherZip(zipOf({ 'bot.py': '', [name]: '' }))).toThrow('outside its folder');
      expect(existsSync(join(scratchRoot(), 'out.py'))).toBe(false);
    },
  );

  test('is refused by the size that it declares', () => {
    const zip = Buffer.from(zipOf({ 'bot.py': randomBytes(250_000) }));
    // The size of the unpacked file, in the central directory.
    zip.writeUInt32LE(200_000_001, zip.lastIndexOf('PK\x01\x02') + 24);
    expect(() => gatherZip(zip)).toThrow('the limit is 200 MB');
  });
});

describe('a class', () => {
  const CLASS = {
    'Zoé Roux_12_assignsubmission_file/main.py': '',
    'Max_13_assignsubmission_file_/max.zip': zipOf({ 'bot.c': '' }),
    'Eva_14_assignsubmission_file_main.py': 'import grid',
    'Eva_14_assignsubmission_file_grid.py': '',
    'bot.py': '',
    '_shared.py': '',
    '.DS_Store': '',
    'Élève_16_assignsubmission_file/bot.py': '',
    'Élève_16_assignsubmission_onlinetext/onlinetext.html': '',
    'marks.xlsx': '',
  };

  test.each([
    ['folder', () => folderOf(CLASS)],
    ['zip', () => join(folderOf({ 'class.zip': zipOf(CLASS) }), 'class.zip')],
  ])('in a %s has a submission for each student', (_, make) => {
    const { contestants, sharedCode, strays } = readLineup([make()]);
    expect(contestants.map((it) => [it.name, it.id, gather(it).files])).toEqual([
      ['bot', undefined, ['bot.py', '_shared.py']],
      ['Élève', '16', ['bot.py']],
      ['Eva', '14', ['grid.py', 'main.py']],
      ['Max', '13', ['bot.c']],
      ['Zoé Roux', '12', ['main.py']],
    ]);
    expect(sharedCode).toEqual(['_shared.py']);
    expect(strays).toEqual(['marks.xlsx', 'Élève_16_assignsubmission_onlinetext']);
  });

  test('in a zip includes a student whose folder is empty', () => {
    const zip = zipOf({ ...CLASS, 'Tom_15_assignsubmission_file/': '' });
    const { contestants } = readLineup([join(folderOf({ 'class.zip': zip }), 'class.zip')]);
    expect(contestants.map(({ name }) => name)).toContain('Tom');
  });

  test('from Moodle is a class even if only one student has handed in a program', () => {
    const zip = zipOf({
      'A_1_assignsubmission_file/bot.py': '',
      'B_2_assignsubmission_file/b.rar': '',
    });
    const { contestants } = readLineup([join(folderOf({ 'class.zip': zip }), 'class.zip')]);
    expect(contestants.map(({ name }) => name)).toEqual(['A', 'B']);
  });

  test('is not made of a zip with one bot, nor of a folder with a name', () => {
    const files = { 'ada.py': 'import grid', 'grid.py': '' };
    const zip = join(folderOf({ 'one.zip': zipOf(files) }), 'one.zip');
    const { contestants } = readLineup([zip, `Two=${folderOf(files)}`]);
    expect(contestants.map(({ name }) => name)).toEqual(['one', 'Two']);
  });

  test("does not lend one student another's files through a link", () => {
    const folder = folderOf({ 'ada/bot.py': '', 'bo/notes.txt': '' });
    symlinkSync('../ada/bot.py', join(folder, 'bo/bot.py'));
    const gathered = gather(submissionAt(join(folder, 'bo')));
    expect(gathered.files).toEqual(['notes.txt']);
    expect(
      readdirSync(gathered.folder).filter((it) => existsSync(join(gathered.folder, it))),
    ).toEqual(['notes.txt']);
  });
});
