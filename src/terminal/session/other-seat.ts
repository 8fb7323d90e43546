// `--seat` in a replay or a review, which must not become a way to see an opponent's cards.
import { InputError, itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { type Language, type Text, text } from '../../core/text.ts';
import type { Description } from '../../games/description.ts';
import { warn } from '../io/output.ts';

const words = {
  noSuchSeat: (seat: number, seats: number): Text =>
    text(
      `there is no seat ${seat} in this game; the last one is ${seats}`,
      `il n'y a pas de place ${seat} dans cette partie ; la dernière est la ${seats}`,
      `in diesem Spiel gibt es keinen Platz ${seat}; der letzte ist Platz ${seats}`,
    ),
  roundLeftOut: text(
    "The round in progress is left out, because it would show that seat's cards.",
    'La donne en cours est laissée de côté, car elle montrerait les cartes de cette place.',
    'Die laufende Runde bleibt aussen vor, weil sie die Karten dieses Platzes zeigen würde.',
  ),
};

/**
 * The part of a match that may be shown from a seat that is not the person's own: all of it, unless
 * hands are private and a round is in progress. Throws an `InputError` if there is no such seat.
 */
export function seenFromAnotherSeat(
  { privateHands }: Description,
  match: Match,
  seat: Seat,
  language: Language,
): Match {
  const { game, players, moves } = match;
  if (seat >= players.length) throw new InputError(words.noSuchSeat(seat + 1, players.length));
  if (!privateHands || players.every(({ kind }) => kind === 'bot')) return match;
  const states = statesOf(match);
  const count = states.findLastIndex((state) => typeof game.turn(state) !== 'number');
  if (count < moves.length) warn(words.roundLeftOut[language]);
  return { ...match, moves: moves.slice(0, count), state: itemAt(states, count) };
}
