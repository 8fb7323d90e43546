// What the card table reads in a scene, whichever form of Jass is played.

import type { ComponentChildren } from 'preact';
import { itemAt } from '../../../../core/errors.ts';
import type { Seat } from '../../../../core/game.ts';
import { joinedBy, type Text } from '../../../../core/text.ts';
import type {
  FinishedRound,
  TableView as RoundView,
  TrickRound,
} from '../../../../games/jass/round.ts';
import { otherTeam, seatsFrom, seatsOf, type Team, teamOf } from '../../../../games/jass/tricks.ts';
import { labels } from '../../../../games/jass/words.ts';
import type { AnyScene, BoardProps, Scene } from '../../web-game.ts';
import type { ScoreLine } from '../score/score-table.tsx';

/** The part of a view that all forms have. */
export interface TableView extends RoundView {
  readonly history: readonly FinishedRound[];
}

export type RoundOf<View extends TableView> = View['history'][number];
export type TableScene<View = TableView> = Scene<unknown, unknown, View>;
export type TableProps<View = TableView> = BoardProps<unknown, unknown, View>;

/** How long a full trick stays on the table, in milliseconds at normal speed. */
export const TRICK_SHOWN_MS = 1000;

/** The trick that the last card completed, if it did. The view has already moved on to the next. */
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

type Place = 'bottom' | 'right' | 'top' | 'left';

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

export function isPartner(form: { partners: boolean }, scene: AnyScene, seat: Seat): boolean {
  return form.partners && isOwnSeat(scene) && placeOf(scene, seat) === 'top';
}

/** The team at the bottom, then the other, each with what the reader calls it. */
export function teamsOf(scene: AnyScene): readonly { team: Team; name: Text }[] {
  const nameOf = (team: Team, own: Text): Text =>
    isOwnSeat(scene)
      ? own
      : joinedBy(
          ' + ',
          seatsOf(team).map((seat) => itemAt(scene.names, seat)),
        );
  const [near, far] = [teamOf(scene.seat), otherTeam(teamOf(scene.seat))];
  return [
    { team: near, name: nameOf(near, labels.us) },
    { team: far, name: nameOf(far, labels.them) },
  ];
}

export function teamNames(scene: AnyScene): readonly Text[] {
  return teamsOf(scene).map(({ name }) => name);
}

/** A line of a score table, with a cell for each of `teamsOf`. */
export function teamLine(
  scene: AnyScene,
  label: ComponentChildren,
  cell: (team: Team) => ComponentChildren,
): ScoreLine {
  return { label, cells: teamsOf(scene).map(({ team }) => cell(team)) };
}
