import { itemAt } from '../../core/errors.ts';
import { advance, type Participant, startMatch } from '../../core/match.ts';
import type { JassOptions } from './options.ts';
import { jass } from './rules.ts';
import { DEALER_DRAWS, type JassMatch, type PastRound } from './state.ts';
import { SEATS, seatAfter } from './tricks.ts';

/** A game of one round, with the given hands dealt and forehand about to call. */
export function singleRound(
  rules: Partial<JassOptions>,
  players: readonly Participant[] | undefined,
  { forehand, dealt }: Pick<PastRound, 'forehand' | 'dealt'>,
): JassMatch {
  const options = { ...rules, target: undefined, rounds: 1, drawDealer: true };
  const draw = itemAt(DEALER_DRAWS, seatAfter(forehand, SEATS - 1));
  return advance(advance(startMatch(jass, options, players), draw), { shuffled: dealt.flat() });
}
