// A tournament's results, as a run gives them or as they are read back from its folder.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { seating } from '../../core/rating/encounter.ts';
import { recount } from '../../core/rating/schedule.ts';
import type { Scoreboard } from '../../core/rating/scoreboard.ts';
import { standingsOf, type TournamentResult } from '../../core/rating/standings.ts';
import type { GameRecord } from '../../core/record.ts';
import { text } from '../../core/text.ts';
import { fileError } from '../../node/files.ts';
import { readRecord } from '../../node/saved-games.ts';
import { type Contest, contestOf } from '../outside/players.ts';
import { gameFile } from './folder.ts';
import { dealFinder, type Run, readJournal } from './journal.ts';

export interface KeptGame {
  /** Its path in the folder, if it was saved, such as `games/000001-ada-bo.json`. */
  readonly file?: string;
  /** The index of the player in each seat. */
  readonly seats: readonly number[];
  read(): GameRecord;
}

export interface Results extends Contest, Run {
  readonly board: Scoreboard;
  readonly result: TournamentResult;
  /** The number of games that are still to be played. */
  readonly missing: number;
  /** The games that have a record, in the order of the schedule. */
  readonly kept: readonly KeptGame[];
}

const noTournament = text(
  'no tournament has been saved in this folder',
  "aucun tournoi n'est enregistré dans ce dossier",
  'in diesem Ordner ist kein Turnier gespeichert',
);

/** Reads the results so far, even while a run is writing them. It changes nothing in the folder. */
export async function readResults(folder: string): Promise<Results> {
  const journal = await readJournal(folder);
  if (!journal?.run) throw fileError(folder, new InputError(noTournament));
  const plan = { ...(await contestOf(journal.terms)), ...journal.run };
  const find = dealFinder(journal.deals, plan.players);
  const games = join(folder, 'games');
  // Some file systems store a letter and its accent apart.
  const files = new Set(
    (existsSync(games) ? readdirSync(games) : []).map((it) => `games/${it}`.normalize()),
  );
  const kept: KeptGame[] = [];
  const { board, missing } = recount(plan, (pairing, deal) => {
    const saved = find(pairing, deal);
    for (const [first, file] of saved?.files.map(gameFile).entries() ?? []) {
      const read = (): GameRecord => readRecord(join(folder, file));
      if (files.has(file)) kept.push({ file, seats: seating(plan, pairing, first), read });
    }
    return saved?.scores;
  });
  return { ...plan, board, result: standingsOf(board, plan), missing, kept };
}
