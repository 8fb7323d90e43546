// Finds the submissions of a class, and gathers the files of each.
import * as fs from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { isRunnable, isRunScript, startingPoints } from './entry-point.ts';
import { words } from './refusal.ts';
import { newScratchFolder } from './scratch.ts';
import { isZip, MAX_FILES, unzip } from './zip.ts';

export const MAX_SUBMISSION_MEGABYTES = 200;
const MAX_CLASS_MEGABYTES = 500;
const MAX_NESTED_ZIPS = 3;

/** A file, a folder or a zip. Moodle can also give a student's files one by one, side by side. */
export interface Submission {
  readonly name: string;
  /** Moodle's id of the submission. */
  readonly id?: string | undefined;
  readonly paths: readonly string[];
}

/** Moodle writes `NAME_ID_assignsubmission_file`, and after it the name of a single file. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_file(?:_(.*)|\.zip)?$/s;

/** Moodle's other kinds of item, such as a student's comment in `…_assignsubmission_onlinetext`. */
const MOODLE_EXTRA = /_\d+_assign(submission_(?!file)|feedback_)/;

/** What editors, archivers and interpreters leave behind. */
const CLUTTER = /^(\.|__MACOSX$|__pycache__$|Thumbs\.db$|desktop\.ini$)/;

const isFolder = (path: string): boolean =>
  fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

export const isFile = (path: string): boolean => fs.existsSync(path) && fs.statSync(path).isFile();

function itemsOf(folder: string): string[] {
  const names = fs.readdirSync(folder).filter((name) => !CLUTTER.test(name));
  return names.sort().map((name) => join(folder, name));
}

/** An item whose name starts with `_` is code for its neighbours, rather than a submission. */
export const isSharedCode = (path: string): boolean => basename(path).startsWith('_');

function mayBeBot(path: string): boolean {
  if (isFolder(path) || isZip(path)) return true;
  return isFile(path) && isRunnable(dirname(path), basename(path));
}

/** Whether an item of a class is neither a bot nor a file that a student has handed in on Moodle. */
export function isStray(path: string): boolean {
  return !MOODLE.test(basename(path)) && (MOODLE_EXTRA.test(basename(path)) || !mayBeBot(path));
}

export function submissionAt(path: string): Submission {
  const item = basename(resolve(path));
  const [, student, id] = MOODLE.exec(item) ?? [];
  const name = student ?? (isFolder(path) ? item : parse(item).name);
  return { name: name.normalize(), id, paths: [path] };
}

/** Descends through folders that hold nothing but another folder, as zips often do. */
function innermost(folder: string): string {
  const [only, ...others] = itemsOf(folder);
  const wraps = only && others.length === 0 && fs.lstatSync(only).isDirectory();
  return wraps && !MOODLE.test(basename(only)) ? innermost(only) : folder;
}

/** Lists a class's folder or zip. Returns nothing for a file, or for a zip of a single bot. */
export function classItems(path: string): string[] | undefined {
  if (isFolder(path)) return itemsOf(path);
  if (!isZip(path)) return undefined;
  const folder = innermost(unzip(path, MAX_CLASS_MEGABYTES));
  if (itemsOf(folder).some((it) => MOODLE.test(basename(it)))) return itemsOf(folder);
  const files = [...walk(folder)].map(([file]) => file);
  const entryPoints = [
    ...startingPoints(folder, files),
    ...files.filter((it) => isZip(it) || isRunScript(it)),
  ];
  const items = new Set(entryPoints.map((file) => itemAt(file.split(sep), 0)));
  const isOneBot = items.size < 2 || [...items].some(isRunScript);
  return isOneBot ? undefined : itemsOf(folder);
}

/** Makes a submission of each item, but only one of a Moodle student's loose files. */
export function submissionsAmong(items: readonly string[]): Submission[] {
  const found = new Map<string, Submission>();
  for (const item of items) {
    const submission = submissionAt(item);
    const key = submission.id ? `${submission.name}/${submission.id}` : basename(item);
    found.set(key, { ...submission, paths: [...(found.get(key)?.paths ?? []), item] });
  }
  return [...found.values()].sort((a, b) => a.name.localeCompare(b.name, 'en'));
}

/** Yields the files below a folder, with relative paths. It does not follow links. */
function* walk(folder: string, prefix = ''): Generator<[string, fs.Stats]> {
  for (const name of fs.readdirSync(join(folder, prefix)).sort()) {
    const path = join(prefix, name);
    const stats = fs.lstatSync(join(folder, path));
    if (!stats.isDirectory()) {
      if (!name.startsWith('._') && (stats.isFile() || stats.isSymbolicLink())) yield [path, stats];
    } else if (!CLUTTER.test(name) && !fs.existsSync(join(folder, path, 'pyvenv.cfg'))) {
      yield* walk(folder, path);
    }
  }
}

export interface SourceFiles {
  readonly folder: string;
  /** The regular files, relative to `folder`. */
  readonly files: readonly string[];
  /** The file to start, if that is known already. */
  readonly entry?: string;
}

/** Copies each file or folder to its own relative path in a new scratch folder. */
function copyAll(sources: readonly (readonly [from: string, to: string])[]): SourceFiles {
  const folder = newScratchFolder();
  const listed = sources.flatMap(([from, to]) => {
    const found = isFolder(from) ? [...walk(from)] : [['', fs.statSync(from)] as const];
    return found.map(([path, stats]) => ({ from: join(from, path), to: join(to, path), stats }));
  });
  const bytes = listed.reduce((total, { stats }) => total + stats.size, 0);
  if (bytes > MAX_SUBMISSION_MEGABYTES * 1e6 || listed.length > MAX_FILES) {
    throw new InputError(words.tooLarge(MAX_SUBMISSION_MEGABYTES, MAX_FILES));
  }
  const files = listed.filter(({ stats }) => stats.isFile());
  for (const { from, to, stats } of files) {
    fs.mkdirSync(dirname(join(folder, to)), { recursive: true });
    fs.copyFileSync(from, join(folder, to));
    fs.chmodSync(join(folder, to), (stats.mode & 0o777) | 0o600);
  }
  // Links come last, so that nothing is written through one.
  for (const { from, to } of listed.filter(({ stats }) => stats.isSymbolicLink())) {
    fs.mkdirSync(dirname(join(folder, to)), { recursive: true });
    fs.symlinkSync(fs.readlinkSync(from), join(folder, to));
  }
  return { folder, files: files.map(({ to }) => to) };
}

/** Unpacks a zip if there is nothing else to run, as when a student has uploaded one to Moodle. */
function unwrapped(gathered: SourceFiles, depth = 0): SourceFiles {
  const { folder, files } = gathered;
  const [zip, ...others] = files.filter(isZip);
  if (!zip || others.length > 0 || depth === MAX_NESTED_ZIPS) return gathered;
  if (files.some((file) => isRunnable(folder, file))) return gathered;
  const unpacked = unzip(join(folder, zip), MAX_SUBMISSION_MEGABYTES);
  return unwrapped(copyAll([[innermost(unpacked), '']]), depth + 1);
}

/** Copies a submission to a scratch folder. A single file also gets the shared code beside it. */
export function gather({ paths }: Submission): SourceFiles {
  const path = itemAt(paths, 0);
  if (paths.length === 1 && isFolder(path)) return unwrapped(copyAll([[innermost(path), '']]));
  const own = paths.map((it) => [it, MOODLE.exec(basename(it))?.[3] || basename(it)] as const);
  if (paths.length > 1 || isZip(path)) return unwrapped(copyAll(own));
  if (!mayBeBot(path)) throw new InputError(words.notABot);
  const shared = itemsOf(dirname(path)).filter(
    (it) => isSharedCode(it) && basename(it) !== basename(path),
  );
  const gathered = copyAll([...own, ...shared.map((it) => [it, basename(it)] as const)]);
  return { ...gathered, entry: itemAt(own, 0)[1] };
}
