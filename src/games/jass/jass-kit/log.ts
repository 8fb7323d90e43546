import * as v from 'valibot';
import type { Pile } from '../../../cards/pile.ts';
import { IllegalMoveError, InputError, itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { advance, type Participant } from '../../../core/match.ts';
import { JASS_DECK, singleRound } from '../schieber/rules.ts';
import type { JassMatch, Round } from '../schieber/state.ts';
import { SEATS } from '../tricks.ts';
import { KIT_RULES, kitCard, mirrorSeat, parseKitJson, parseKitRound } from './format.ts';
import { cardsOf, roundFromKit } from './rounds.ts';
import { words } from './words.ts';

const entrySchema = v.object({ game: v.unknown() });
const idsSchema = v.object({ player_ids: v.pipe(v.array(v.number()), v.length(SEATS)) });

/** A log knows its players by number, and writes 0 for one that it does not know. */
function playersOf(entry: unknown): Participant[] {
  const ids = v.is(idsSchema, entry) ? entry.player_ids : [];
  return Array.from({ length: SEATS }, (_, seat) => {
    const id = ids[mirrorSeat(seat)];
    return id ? { kind: 'human', name: `#${id}` } : { kind: 'human' };
  });
}

function dealtTo(seat: Seat, { tricks }: Round): Pile {
  return tricks.map(({ leader, cards }) => itemAt(cards, (seat - leader + SEATS) % SEATS));
}

/** One line of a jass-kit log as a game of one round, replayed through the rules. */
export function matchFromLog(line: string): JassMatch {
  const entry = parseKitJson(line);
  const round = roundFromKit(parseKitRound(v.is(entrySchema, entry) ? entry.game : entry));
  const cards = cardsOf(round);
  if (!round.contract || cards.length < JASS_DECK.length) {
    throw new InputError(words.unfinished(cards.length));
  }
  const players = playersOf(entry);
  const dealt = players.map((_, seat) => dealtTo(seat, round));
  let match = singleRound(KIT_RULES, players, { forehand: round.forehand, dealt });
  if (round.pushed) match = advance(match, 'push');
  match = advance(match, round.contract);
  for (const card of cards) {
    try {
      match = advance(match, card);
    } catch (error) {
      if (!(error instanceof IllegalMoveError)) throw error;
      const trick = match.state.round.tricks.length + 1;
      throw new InputError(words.inTrick(trick, words.illegal(kitCard(card), error.text)));
    }
  }
  return match;
}
