// A tournament's results, as a run gives them or as they are read back from its folder.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, itemAt } from '../../core/errors.ts';
import { formatOf } from '../../core/rating/encounter.ts';
import type { Format } from '../../core/rating/format.ts';
import { recount } from '../../core/rating/schedule.ts';
import type { Scoreboard } from '../../core/rating/scoreboard.ts';
import { standingsOf, type TournamentResult } from '../../core/rating/standings.ts';
import { text } from '../../core/text.ts';
import { loadGame } from '../../games/catalog.ts';
import { fileError } from '../../node/files.ts';
import { loadForTerminal } from '../games/list.ts';
import type { Setting } from '../outside/players.ts';
import { gameFile } from './file-names.ts';
import { readJournal } from './folder.ts';
import { dealFinder, type Run } from './journal.ts';

export interface Results extends Setting, Pick<Run, 'players' | 'absent' | 'kaggle'> {
  readonly format: Format;
  readonly seed: number;
  /** Its lists follow `players`. */
  readonly board: Scoreboard;
  readonly result: TournamentResult;
  /** Whether every game has been played. */
  readonly complete: boolean;
}

/** One game in the folder, between players of the latest run. */
export interface SavedGame {
  /** From the folder, such as `games/000001-ada-bo.json`. */
  readonly file: string;
  readonly deal: number;
  /** Who sat in each seat, by their places in `players`. */
  readonly seats: readonly number[];
}

export interface SavedResults extends Results {
  /** The number of games that are still to be played. */
  readonly missing: number;
  /** Pairing by pairing, and deal by deal. A game whose record was deleted counts, but is not listed. */
  readonly games: readonly SavedGame[];
}

const noTournament = text(
  'no tournament has been saved in this folder',
  "aucun tournoi n'est enregistré dans ce dossier",
  'in diesem Ordner ist kein Turnier gespeichert',
);

function recordsIn(folder: string): Set<string> {
  const games = join(folder, 'games');
  // Some file systems store a letter and its accent apart.
  return new Set(
    existsSync(games) ? readdirSync(games).map((it) => `games/${it}`.normalize()) : [],
  );
}

/** The results so far, also while a run is writing them. It changes nothing in the folder. */
export async function readResults(folder: string): Promise<SavedResults> {
  const journal = await readJournal(folder);
  if (!journal?.run) throw fileError(folder, new InputError(noTournament));
  const { terms, run } = journal;
  const { players, absent, kaggle } = run;
  const game = await loadGame(terms.game);
  const format = await formatOf(game, terms.options);
  const options = game.options(format.options);
  const milliseconds = Math.round(1000 * terms.timeout);
  const { seed } = terms;
  const plan = { game, format, seed, milliseconds, games: run.games, players: players.length };
  const find = dealFinder(
    journal.deals,
    players.map(({ key }) => key),
  );

  const seats = Array.from({ length: game.seats(options) }, (_, seat) => seat);
  const files = recordsIn(folder);
  const games: SavedGame[] = [];
  const { board, missing } = recount(plan, (pairing, deal) => {
    const saved = find(pairing, deal);
    for (const [first, name] of saved?.files.entries() ?? []) {
      if (!files.has(gameFile(name))) continue;
      const seated = seats.map((seat) => itemAt(pairing, (first + seat) % pairing.length));
      games.push({ file: gameFile(name), deal, seats: seated });
    }
    return saved?.scores;
  });
  const result = standingsOf(
    board,
    players.map(({ name }) => name),
    format.measure,
  );
  const loaded = await loadForTerminal({ game, options });
  return {
    ...{ loaded, options, milliseconds, format, seed, players, absent, kaggle },
    ...{ board, result, complete: missing === 0, missing, games },
  };
}
