// A game leaves a note in the state folder while it is played. One that outlives its process tells
// the next Tapis what to clear up, and which record may hold rounds that were never booked.

import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { bestEffort, isRunning, makeFolder, removeDrafts, stateFolder } from './files.ts';
import { repair } from './shared-file.ts';

const notesFolder = (): string => join(stateFolder(), 'playing');

export interface Note {
  readonly file: string;
  /** The game's record. */
  readonly path: string;
  remove(): void;
}

function noteIn(file: string, path: string): Note {
  return { file, path, remove: () => rmSync(file, { force: true }) };
}

/** Throws if the note cannot be written. */
export function notePlaying(path: string): Note {
  const file = join(notesFolder(), `${process.pid}-${process.hrtime.bigint()}`);
  const note = noteIn(file, path);
  makeFolder(notesFolder());
  try {
    writeFileSync(file, resolve(path));
  } catch (error) {
    note.remove();
    throw error;
  }
  return note;
}

/**
 * The notes of games that are no longer played, other than the one in `own`, after clearing up
 * what their processes left beside the records and in the state folder.
 */
export function recoverUnclosed(own: Note | undefined): Note[] {
  const names = existsSync(notesFolder()) ? readdirSync(notesFolder()) : [];
  const pidOf = (name: string): number => Number.parseInt(name, 10);
  const closed = names.filter((name) => !isRunning(pidOf(name)));
  // Whoever starts now writes a note before taking a lock, and then sees this one's.
  const others = own === undefined || closed.length < names.length;
  const files = closed
    .map((name) => join(notesFolder(), name))
    .filter((file) => file !== own?.file);
  if (files.length === 0) return [];
  const notes = files.map((file) => noteIn(file, readFileSync(file, 'utf8')));
  // A file that was being made has a lock, but may not exist yet.
  const stored = readdirSync(stateFolder()).flatMap(
    (name) => /^\.(.+)\.(?:lock|journal)$/.exec(name)?.[1] ?? [],
  );
  const paths = [
    ...stored.map((name) => join(stateFolder(), name)),
    ...notes.map(({ path }) => path),
  ];
  removeDrafts(stateFolder());
  for (const path of paths.filter((path) => path !== '')) {
    bestEffort(() => {
      repair(path, others);
      removeDrafts(dirname(path));
    });
  }
  return notes;
}
