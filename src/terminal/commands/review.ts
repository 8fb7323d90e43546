import { InputError, itemAt } from '../../core/errors.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { type Text, text } from '../../core/text.ts';
import { noCoach } from '../../games/engines.ts';
import { findLastGame, openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { usualSeats } from '../coach/review.ts';
import { loadForTerminal } from '../games/list.ts';
import type { ReviewRequest } from '../games/terminal-game.ts';
import { warn } from '../io/output.ts';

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
  noSuchSeat: (seat: number, seats: number): Text =>
    text(
      `there is no seat ${seat} in this game; the last one is ${seats}`,
      `il n'y a pas de place ${seat} dans cette partie ; la dernière est la ${seats}`,
      `in diesem Spiel gibt es keinen Platz ${seat}; der letzte ist Platz ${seats}`,
    ),
  roundLeftOut: text(
    "The round in progress is left out, because its review would show that seat's cards.",
    'La donne en cours est laissée de côté, car son bilan montrerait les cartes de cette place.',
    'Die laufende Runde bleibt aussen vor, weil ihre Auswertung die Karten dieses Platzes zeigen würde.',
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
  const count = saved.match.players.length;
  if (seat !== undefined && seat > count) throw new InputError(words.noSuchSeat(seat, count));

  const usual = usualSeats(loaded, saved.match);
  const seats = seat === undefined ? usual : [seat - 1];
  const showsHiddenCards = seats.some((it) => !usual.includes(it));
  const match = showsHiddenCards ? finishedRounds(saved.match) : saved.match;
  if (match.moves.length < saved.match.moves.length) warn(words.roundLeftOut[language]);
  await loaded.coach.review({ match, seats, seed, json, plain, language });
}

/** The match up to its end or, if it is not over, up to the deal of the round in progress. */
function finishedRounds(match: Match): Match {
  const states = statesOf(match);
  const count = states.findLastIndex((state) => typeof match.game.turn(state) !== 'number');
  return { ...match, moves: match.moves.slice(0, count), state: itemAt(states, count) };
}
