// Keeps a second run out of a tournament's folder, where it would overwrite the first one's games.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { lockUntilExit } from '../../node/database.ts';
import { errorCode, fileError } from '../../node/files.ts';

const inUse = text(
  'another run is writing to this folder; wait for it to end, or name another folder',
  'un autre tournoi est en cours dans ce dossier ; attendez sa fin ou changez de dossier',
  'in diesem Ordner läuft schon ein Turnier; dessen Ende abwarten oder einen anderen Ordner angeben',
);

/** Creates the folder if need be, and holds it until this process ends. */
export function lockFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    lockUntilExit(join(folder, '.lock'));
  } catch (error) {
    throw fileError(folder, errorCode(error) === 'SQLITE_BUSY' ? new InputError(inUse) : error);
  }
}
