// What a person carries from game to game, as a file in the state folder.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { text } from '../core/text.ts';
import type { CarryoverHost } from '../games/carryover.ts';
import { decode, fileError, makeFolder, readUpTo, stateFolder, writeWhole } from './files.ts';
import { replaceEnd, withLock } from './shared-file.ts';

const MAX_BYTES = 50_000_000;

const tooLarge = text(
  `too large (the limit is ${MAX_BYTES / 1e6} MB)`,
  `trop gros (la limite est de ${MAX_BYTES / 1e6} Mo)`,
  `zu gross (die Grenze liegt bei ${MAX_BYTES / 1e6} MB)`,
);

type Change = Parameters<CarryoverHost['update']>[0];

/** The change was fine but could not be stored, so it is worth trying again. */
export class NotStored extends InputError {}

/** Rewrites a file of the state folder. If `change` refuses its text, it is left as it is. */
export function updateStored(name: string, change: Change): void {
  const path = join(stateFolder(), `${name}.json`);
  let read = false;
  function changed(): readonly [Buffer | undefined, Buffer] {
    read = true;
    const before = existsSync(path) ? readUpTo(path, MAX_BYTES) : null;
    if (before === undefined) throw new InputError(tooLarge);
    const after = Buffer.from(change(before ? decode(before) : undefined));
    if (after.length > MAX_BYTES) throw new InputError(tooLarge);
    return [before ?? undefined, after];
  }
  try {
    try {
      makeFolder(stateFolder());
      withLock(path, () => write(path, ...changed()));
    } finally {
      // What cannot be written can still be read, and the screen needs it.
      if (!read) changed();
    }
  } catch (error) {
    const named = fileError(path, error);
    throw error instanceof InputError ? named : new NotStored(named.text);
  }
}

function write(path: string, before: Buffer | undefined, after: Buffer): void {
  if (before?.equals(after)) return;
  let same = 0;
  while (before && same < before.length && before[same] === after[same]) same++;
  // Past a third of the file, the journal and the new end outweigh a rewrite.
  if (before && same > (2 / 3) * after.length) {
    replaceEnd(path, same, before.subarray(same), after.subarray(same));
  } else writeWhole(path, after);
}
