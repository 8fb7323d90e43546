// Answers the web app's questions about a tournament's folder. Each answer is built from chosen
// parts of the results, and no file is sent as it is, so the journal and the logs stay private.
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import type { PublishedGame, PublishedStandings } from '../../core/rating/published.ts';
import { type Language, printable, text } from '../../core/text.ts';
import { stampOf } from '../../node/files.ts';
import { readRecord } from '../../node/saved-games.ts';
import { JOURNAL } from './journal.ts';
import { readResults, type SavedResults } from './results.ts';
import { summarise } from './summary.ts';
import { words } from './words.ts';

export class NoSuchGameError extends InputError {}

const noSuchGame = text(
  'This game has not been played.',
  "Cette partie n'a pas été jouée.",
  'Dieses Spiel wurde nicht gespielt.',
);

/** Gives a folder's latest results, and reads them again only when its journal has changed. */
export function followResults(folder: string): () => Promise<SavedResults> {
  let latest: { stamp: string | undefined; results: Promise<SavedResults> } | undefined;
  return () => {
    const stamp = stampOf(join(folder, JOURNAL));
    if (!latest || latest.stamp !== stamp) latest = { stamp, results: readResults(folder) };
    return latest.results;
  };
}

export function publishStandings(results: SavedResults, language: Language): PublishedStandings {
  const { loaded, options, complete, missing, result } = results;
  const { title, size, rows, notes } = summarise(results, language);
  const isSolo = loaded.game.seats(options) === 1;
  return {
    ...{ title, size, notes, missing, isSolo },
    played: result.games,
    headings: {
      place: words.place[language],
      name: words.player[language],
      score: words.score[language],
      interval: words.interval[language],
      games: words.games[language],
      faults: words.faults[language],
    },
    rows: rows.map(({ place, name, score, interval, games, faults }) => {
      return { place, name, score, interval, games, faults };
    }),
    hasFinal: complete && !isSolo && result.standings[1]?.forfeited !== true,
  };
}

/** The game of that number, from 1, among those that exactly these players have played. */
export function publishGame(
  folder: string,
  { players, games }: SavedResults,
  names: readonly string[],
  number: number,
): PublishedGame {
  const wanted = names.map((name) => players.findIndex((it) => printable(it.name) === name));
  const theirs = games.filter(
    ({ seats }) =>
      wanted.every((it) => seats.includes(it)) && seats.every((it) => wanted.includes(it)),
  );
  const game = theirs[number - 1];
  if (!game) throw new NoSuchGameError(noSuchGame);
  return { record: readRecord(join(folder, game.file)), count: theirs.length };
}
