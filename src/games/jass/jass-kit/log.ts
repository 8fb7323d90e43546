import * as v from 'valibot';
import type { Pile } from '../../../cards/pile.ts';
import { IllegalMoveError, InputError, itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { advance, type Participant } from '../../../core/match.ts';
import { JASS_DECK } from '../contracts.ts';
import { singleRound } from '../schieber/rules.ts';
import type { JassMatch, Round } from '../schieber/state.ts';
import { SEATS } from '../tricks.ts';
import {
  cardsOf,
  KIT_RULES,
  kitCard,
  mirrorSeat,
  parseKitJson,
  parseKitRound,
  roundFromKit,
} from './format.ts';
import { words } from './words.ts';

const entrySchema = v.object({ game: v.unknown() });
/** A line of Swisslos's own logs, after its date: the rounds of one table. */
const tableSchema = v.object({ rounds: v.array(v.unknown()), players: v.optional(v.unknown()) });
const DATED = /^\d[^{]*\|\s*(?=\{)/;
/** Older logs have no `forehand`, and say with `tss` that it pushed. */
const olderSchema = v.looseObject({
  forehand: v.optional(v.undefined()),
  tss: v.optional(v.picklist([0, 1])),
});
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

/** The rounds on one line of a log, still unchecked. Only the oldest logs have more than one. */
export function entriesOf(line: string): unknown[] {
  const data = parseKitJson(line.replace(DATED, ''));
  if (!v.is(tableSchema, data)) return [data];
  return data.rounds.map((game) => ({ game, player_ids: data.players }));
}

/** An entry of a log as a game of one round, replayed through the rules. */
export function matchFromLog(entry: unknown): JassMatch {
  const game = v.is(entrySchema, entry) ? entry.game : entry;
  const older = v.is(olderSchema, game) && !('version' in game);
  const round = roundFromKit(
    parseKitRound(older ? { ...game, forehand: 1 - (game.tss ?? 0) } : game),
  );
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
