// Finds the submissions of a class, and gathers the files of each.
import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { isRunnable, isRunScript, startingPoints } from './entry-point.ts';
import { newScratchFolder } from './scratch.ts';
import { words } from './words.ts';
import { isZip, MAX_FILES, unzip } from './zip.ts';

const MAX_SUBMISSION_MEGABYTES = 200;
const MAX_CLASS_MEGABYTES = 500;
const MAX_NESTED_ZIPS = 3;

/** A file, a folder or a zip. Moodle can also give a student's files one by one, side by side. */
export interface Submission {
  readonly name: string;
  /** Moodle's number for it. */
  readonly id?: string | undefined;
  readonly paths: readonly string[];
}

/** Moodle writes `NAME_ID_assignsubmission_file`, and after it the name of a single file. */
const MOODLE = /^(.+)_(\d+)_assignsubmission_file(?:_(.*)|\.zip)?$/s;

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

/** Whether an item could be a submission at all. */
export function mayBeBot(path: string): boolean {
  if (isFolder(path) || isZip(path)) return true;
  return isFile(path) && isRunnable(dirname(path), basename(path));
}

export function submissionAt(path: string): Submission {
  const item = basename(resolve(path));
  const [, student, id] = MOODLE.exec(item) ?? [];
  const name = student ?? (isFolder(path) ? item : parse(item).name);
  return { name: name.normalize(), id, paths: [path] };
}

/** A zip often holds one folder, which holds the rest. */
function innermost(folder: string): string {
  const [only, ...others] = itemsOf(folder);
  const wraps = only && others.length === 0 && fs.lstatSync(only).isDirectory();
  return wraps && !MOODLE.test(basename(only)) ? innermost(only) : folder;
}

/** The items of a class's folder or zip. Nothing for a file, and for a zip that holds a single bot. */
export function classItems(path: string): string[] | undefined {
  if (isFolder(path)) return itemsOf(path);
  if (!isZip(path)) return undefined;
  const folder = innermost(unzip(path, MAX_CLASS_MEGABYTES));
  const files = [...walk(folder)].map(([file]) => file);
  const signs = [
    ...startingPoints(folder, files),
    ...files.filter((it) => isZip(it) || isRunScript(it)),
  ];
  const items = new Set(signs.map((file) => itemAt(file.split(sep), 0)));
  const isOneBot = items.size < 2 || [...items].some(isRunScript);
  return isOneBot ? undefined : itemsOf(folder);
}

/** One submission for each item, except that the loose files of one Moodle student make one. */
export function submissionsAmong(items: readonly string[]): Submission[] {
  const found = new Map<string, Submission>();
  for (const item of items) {
    const submission = submissionAt(item);
    const key = submission.id ? `${submission.name}/${submission.id}` : basename(item);
    found.set(key, { ...submission, paths: [...(found.get(key)?.paths ?? []), item] });
  }
  return [...found.values()];
}

/** The files below a folder, by their paths from it. Links are listed, and never followed. */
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

/** A submission's files, copied to a scratch folder. */
export interface Gathered {
  readonly folder: string;
  /** The regular files, by their paths from `folder`. */
  readonly files: readonly string[];
  /** The file to start, if the submission is a single file. */
  readonly entry?: string | undefined;
}

/** Copies each file or folder of `sources` to the path that goes with it. */
function copyAll(sources: readonly (readonly [from: string, to: string])[]): Gathered {
  const folder = newScratchFolder();
  const listed = sources.flatMap(([from, to]) =>
    isFolder(from)
      ? [...walk(from)].map(([path, stats]) => ({
          from: join(from, path),
          to: join(to, path),
          stats,
        }))
      : [{ from, to, stats: fs.statSync(from) }],
  );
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

/** Looks inside a zip that is all that a folder has to run, as when Moodle wraps a student's zip. */
function unwrapped(gathered: Gathered, depth = 0): Gathered {
  const { folder, files } = gathered;
  const [zip, ...others] = files.filter(isZip);
  if (!zip || others.length > 0 || depth === MAX_NESTED_ZIPS) return gathered;
  if (files.some((file) => isRunnable(folder, file))) return gathered;
  const unpacked = unzip(join(folder, zip), MAX_SUBMISSION_MEGABYTES);
  return unwrapped(copyAll([[innermost(unpacked), '']]), depth + 1);
}

export function gather({ paths }: Submission): Gathered {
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

/** A hash that changes whenever one of these files does. */
export function digestOf(folder: string, files: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of files) {
    const { size, mtimeMs } = fs.statSync(join(folder, file));
    // Only a user's own file can be too large to read each time.
    const isHuge = size > MAX_SUBMISSION_MEGABYTES * 1e6;
    hash.update(`${file.normalize()}\0${size}\0`);
    hash.update(isHuge ? String(mtimeMs) : fs.readFileSync(join(folder, file)));
  }
  return hash.digest('hex');
}
