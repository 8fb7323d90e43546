import { itemAt } from '../../../core/errors.ts';
import type { Seat } from '../../../core/game.ts';
import type { Text } from '../../../core/text.ts';
import type { JassOptions } from '../../../games/jass/schieber/options.ts';
import type { JassMove, JassView, Round } from '../../../games/jass/schieber/state.ts';
import { SEATS, type Team, teamOf } from '../../../games/jass/tricks.ts';
import type { BoardProps, Scene } from '../web-game.ts';
import { tableWords } from '../words.ts';
import { words } from './words.ts';

export type JassScene = Scene<JassOptions, JassMove, JassView>;
export type JassProps = BoardProps<JassOptions, JassMove, JassView>;

/** Play goes counter-clockwise, so the next seat is on the right. */
const PLACES = ['bottom', 'right', 'top', 'left'] as const;
export type Place = (typeof PLACES)[number];

export function placeOf(seat: Seat, viewer: Seat): Place {
  return itemAt(PLACES, (seat - viewer + SEATS) % SEATS);
}

/** The viewer's team, then the other. */
export function teamsFrom(viewer: Seat): readonly [Team, Team] {
  return teamOf(viewer) === 0 ? [0, 1] : [1, 0];
}

/** The trick that the last card completed, if it did. The rules have put it away already. */
export function justTaken({ round }: JassView): Round['tricks'][number] | undefined {
  return round.trick.cards.length === 0 ? round.tricks.at(-1) : undefined;
}

/** How long a full trick stays on the table, in milliseconds at normal speed. */
export const TRICK_SHOWN_MS = 1000;

/** What a team has written on the slate after each finished round. */
export function pointsByRound({ history }: JassView, team: Team): readonly number[] {
  return history.map(({ points }) => points[team]);
}

/** What is asked of the viewer, if it is the viewer's turn. */
export function prompt({ view, turn, seat, online }: JassScene): Text | undefined {
  const { contract, pushed, trick } = view.round;
  if (turn !== seat || online === 'watching') return undefined;
  if (!contract) return pushed ? words.chooseAfterPush : words.choose;
  return trick.cards.length === 0 ? words.yourLead : tableWords.yourTurn;
}
