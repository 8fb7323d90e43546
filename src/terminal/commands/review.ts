import { InputError } from '../../core/errors.ts';
import { text } from '../../core/text.ts';
import { noCoach } from '../../games/engines.ts';
import { findLastGame, openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { usualSeats } from '../coach/review.ts';
import { loadForTerminal } from '../games/list.ts';
import type { ReviewRequest } from '../games/terminal-game.ts';
import { seenFromAnotherSeat } from '../session/other-seat.ts';

interface ReviewOptions extends Pick<ReviewRequest, 'seed' | 'json' | 'plain'> {
  /** The one seat to review, from 1. */
  readonly seat: number | undefined;
}

const words = {
  noGame: text(
    'there is no last game to review; play one, or name a file',
    "il n'y a pas de dernière partie à examiner ; jouez-en une ou indiquez un fichier",
    'es gibt kein letztes Spiel zum Auswerten; spiele eines oder gib eine Datei an',
  ),
};

export async function run(
  { seat, seed, json, plain }: ReviewOptions,
  { args: [file], given, language }: Context,
): Promise<void> {
  const saved = file === undefined ? await findLastGame() : await openGame(file);
  if (!saved) throw new InputError(words.noGame);
  const loaded = await loadForTerminal(saved.match, given);
  if (!loaded.coach) throw new InputError(noCoach(loaded.title));
  const usual = usualSeats(loaded, saved.match);
  const seats = seat === undefined ? usual : [seat - 1];
  const match =
    seat === undefined || usual.includes(seat - 1)
      ? saved.match
      : seenFromAnotherSeat(loaded, saved.match, seat - 1, language);
  await loaded.coach.review({ match, seats, seed, json, plain, language });
}
