// What the card table reads in a scene, whichever form of Jass is played.

import type { ComponentChildren } from 'preact';
import type { Pile } from '../../../../cards/pile.ts';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { compose, type Text } from '../../../../core/text.ts';
import {
  type TableView as RoundView,
  roundIsOver,
  type TrickRound,
} from '../../../../games/jass/round.ts';
import { partnerOf, seatsFrom, type Team, teamOf } from '../../../../games/jass/tricks.ts';
import type { AnyScene, BoardProps, Scene } from '../../web-game.ts';
import type { ScoreLine } from '../score/score-table.tsx';
import { words } from '../words.ts';

/** The part of a view that all forms have. */
export interface TableView extends RoundView {
  readonly history: readonly { readonly forehand: Seat; readonly dealt: readonly Pile[] }[];
}

export type RoundOf<View extends TableView> = View['history'][number];
export type TableScene<View = TableView> = Scene<unknown, unknown, View>;
export type TableProps<View = TableView> = BoardProps<unknown, unknown, View>;

/** How long a full trick stays on the table, in milliseconds at normal speed. */
export const TRICK_SHOWN_MS = 1000;

/** The round being played or summed up, from 1. */
export function roundNumber(view: TableView): number {
  return view.history.length + (roundIsOver(view) ? 0 : 1);
}

/** The trick that the last card completed, if it did. The rules have put it away already. */
export function justTaken({ round }: TableView): TrickRound['tricks'][number] | undefined {
  return round.trick.cards.length === 0 ? round.tricks.at(-1) : undefined;
}

/** Whether the round is still waiting for its first card. */
export function beforeTheLead({ round }: TableView): boolean {
  return round.tricks.length + round.trick.cards.length === 0;
}

/** All the seats in the order of play, from the bottom one or another. */
export function seatsAround({ players, seat }: AnyScene, first = seat): readonly Seat[] {
  return seatsFrom(first, players.length);
}

export type Place = 'bottom' | 'right' | 'top' | 'left';

/** Play goes counter-clockwise, so the next seat is on the right. */
export function placeOf(scene: AnyScene, seat: Seat): Place {
  const places: readonly Place[] =
    scene.players.length === 3 ? ['bottom', 'right', 'left'] : ['bottom', 'right', 'top', 'left'];
  return itemAt(places, seatsAround(scene).indexOf(seat));
}

/** Whether the bottom seat is certainly the reader's. Only then is there an "us" and a "you". */
export function isOwnSeat({ online, players, seat }: AnyScene): boolean {
  if (online) return online === 'seated';
  return players.every(({ kind }, other) => (kind === 'human') === (other === seat));
}

/** The team at the bottom, then the other, each with what the reader calls it. */
export function teamsOf(scene: AnyScene): readonly { team: Team; name: Text }[] {
  const teams = teamOf(scene.seat) === 0 ? ([0, 1] as const) : ([1, 0] as const);
  const members = (team: Team): Text =>
    compose((it) =>
      [team, partnerOf(team)].map((seat) => itemAt(scene.names, seat)[it]).join(' + '),
    );
  return teams.map((team, index) => ({
    team,
    name: isOwnSeat(scene) ? itemAt([words.us, words.them], index) : members(team),
  }));
}

/** A line of a score table, with a cell for each of `teamsOf`. */
export function teamLine(
  scene: AnyScene,
  label: ComponentChildren,
  cell: (team: Team) => ComponentChildren,
): ScoreLine {
  return { label, cells: teamsOf(scene).map(({ team }) => cell(team)) };
}

/** How a game of two teams ended. */
export function teamResult(scene: AnyScene, [winner]: readonly Seat[]): Text {
  const side = teamsOf(scene).find(({ team }) => winner !== undefined && team === teamOf(winner));
  if (!side) return words.drawn;
  if (!isOwnSeat(scene)) return words.wonBy(side.name);
  return side.team === teamOf(scene.seat) ? words.won : words.lost;
}
