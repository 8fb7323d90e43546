import type { Pile } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import { sum } from '../../../core/statistics.ts';
import type { Contract } from '../contracts.ts';
import { leadingTeam, MATCH_POINTS, trickPoints } from '../points.ts';
import { isMatch } from '../round.ts';
import { byTeam, seatsFrom, type Team, TRICKS, teamOf } from '../tricks.ts';
import { compareMelds, findMelds, hasStoeck, meldPoints, STOECK_POINTS } from './melds.ts';
import { multiplier } from './options.ts';
import { type JassState, type ShownMeld, type Tally, withRound } from './state.ts';

/** Points are written one item at a time, and the first team at the target wins on the spot. */
function credit(
  state: JassState,
  contract: Contract,
  team: Team,
  item: keyof Tally,
  points: number,
): JassState {
  if (state.winner !== undefined) return state;
  const { options, round, scores } = state;
  const score = scores[team] + points * multiplier(options, contract);
  const tally = { ...round.tallies[team], [item]: round.tallies[team][item] + points };
  const next = {
    ...withRound(state, { tallies: byTeam((it) => (it === team ? tally : round.tallies[it])) }),
    scores: byTeam((it) => (it === team ? score : scores[it])),
    winner: score >= (options.target ?? Infinity) ? team : undefined,
  };
  return claimWithStoeck(next, contract);
}

/** Scores Stöck for `seat` if the cards that it has shown include both, and only once. */
export function scoreStoeck(
  state: JassState,
  contract: Contract,
  seat: Seat,
  shown: Pile,
): JassState {
  const open = state.options.melds && state.round.stoeck === undefined;
  if (!open || state.winner !== undefined || !hasStoeck(shown, contract)) return state;
  const announced = withRound(state, { stoeck: seat });
  return credit(announced, contract, teamOf(seat), 'stoeck', STOECK_POINTS);
}

/** Stöck may be shown early whenever it is enough to win, which is why it always counts first. */
export function claimWithStoeck(state: JassState, contract: Contract): JassState {
  const seat = state.dealt.findIndex((hand) => hasStoeck(hand, contract));
  if (seat < 0) return state;
  const score = state.scores[teamOf(seat)] + STOECK_POINTS * multiplier(state.options, contract);
  const enough = score >= (state.options.target ?? Infinity);
  return enough ? scoreStoeck(state, contract, seat, itemAt(state.dealt, seat)) : state;
}

export function meldsOf({ options, dealt }: JassState, seat: Seat): ShownMeld[] {
  if (!options.melds) return [];
  return findMelds(itemAt(dealt, seat), options.meldScale).map((meld) => ({ ...meld, seat }));
}

/** The team with the best single meld scores all of its melds, and the other team none. */
function scoreMelds(state: JassState, contract: Contract): JassState {
  const seats = seatsFrom(state.round.forehand);
  const all = seats.flatMap((seat) => meldsOf(state, seat));
  // The sort is stable, so among equal melds the earlier turn comes first.
  const [best, ...others] = all.toSorted((a, b) => compareMelds(b, a, contract));
  if (!best || state.winner !== undefined) return state;
  const equals = others.filter((meld) => compareMelds(meld, best, contract) === 0);
  const winners = state.options.sharedMelds ? [best, ...equals] : [best];
  const teams = [...new Set(winners.map(({ seat }) => teamOf(seat)))];
  const melds = all.filter(({ seat }) => teams.includes(teamOf(seat)));

  let next = withRound(state, { melds });
  for (const seat of seats) {
    const shown = melds.filter((meld) => meld.seat === seat).flatMap(({ cards }) => cards);
    next = scoreStoeck(next, contract, seat, shown);
  }
  for (const team of teams) {
    const points = meldPoints(melds.filter(({ seat }) => teamOf(seat) === team));
    next = credit(next, contract, team, 'melds', points);
  }
  return next;
}

function scoreCards(state: JassState, contract: Contract): JassState {
  const { tricks } = state.round;
  const { cards, winner } = itemAt(tricks, tricks.length - 1);
  const team = teamOf(winner);
  const points = trickPoints(cards, tricks.length, contract);
  const next = credit(state, contract, team, 'tricks', points);
  return isMatch(state.round, team) && state.options.matchBonus
    ? credit(next, contract, team, 'match', MATCH_POINTS)
    : next;
}

/** Scores the trick just completed and, after the first one, the melds. */
export function scoreTrick(state: JassState, contract: Contract): JassState {
  if (state.round.tricks.length > 1) return scoreCards(state, contract);
  return state.options.counting === 'stoeck-melds-trick'
    ? scoreCards(scoreMelds(state, contract), contract)
    : scoreMelds(scoreCards(state, contract), contract);
}

/** Closes the round if it is played out or a team has won, and the game with it if need be. */
export function closeRound(state: JassState, contract: Contract): JassState {
  const { options, round, dealt, scores } = state;
  if (state.winner === undefined && round.tricks.length < TRICKS) return state;
  const times = multiplier(options, contract);
  const points = byTeam((team) => times * sum(Object.values(round.tallies[team])));
  const history = [...state.history, { ...round, contract, dealt, points }];
  if (state.winner !== undefined) return { ...state, history, phase: 'over' };
  if (history.length !== options.rounds) return { ...state, history, phase: 'dealing' };
  return { ...state, history, phase: 'over', winner: leadingTeam(scores) };
}
