import { proxy } from 'comlink';
import type { ReviewedMove } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import { statesOf } from '../../core/match.ts';
import { compose, labelled, type Text } from '../../core/text.ts';
import { isReviewed } from '../../games/catalog.ts';
import type { AnyScene } from '../games/web-game.ts';
import { plateName } from '../games/words.ts';
import type { OpenedGame } from '../history/past-game.ts';
import { ask } from '../worker/client.ts';
import type { WebCoach } from './web-coach.ts';
import { coachWords } from './words.ts';

export type Judged = ReviewedMove<unknown>;

/** A stored game that has a coach to review it. */
export interface CoachedGame extends OpenedGame {
  readonly coach: WebCoach;
}

/** The part of a match that is reviewed at once: the positions after `first` to `last` moves. */
export interface Round {
  readonly first: number;
  readonly last: number;
}

/** Whether a move was made at this device, and not by another online player or by a stand-in. */
export function isOwnMove({ saved }: OpenedGame, seat: Seat, index: number): boolean {
  return (saved.seat ?? seat) === seat && !saved.standIns?.includes(index);
}

/** The indexes in the match of the moves to judge. */
export function movesToJudge(opened: CoachedGame): number[] {
  const { loaded, coach, match } = opened;
  const { game, players, moves, setupMoves = 0 } = match;
  return statesOf(match).flatMap((state, index) => {
    if (index < setupMoves || index === moves.length) return [];
    const seat = game.turn(state);
    if (typeof seat !== 'number' || !isReviewed(loaded, players, seat)) return [];
    if (loaded.privateHands && !isOwnMove(opened, seat, index)) return [];
    return coach.advises(game.view(state, seat), game.moves(state)) ? [index] : [];
  });
}

/** A game without rounds counts as one. A last round with nothing to judge yet is left out. */
export function roundsOf({ coach, match }: CoachedGame, indexes: readonly number[]): Round[] {
  const total = match.moves.length;
  const breaks = statesOf(match).map((state) => coach.endsRound(match.game.view(state)));
  const ends = breaks.flatMap((atBreak, count) => (atBreak && !breaks[count + 1] ? [count] : []));
  if (ends.length === 0 || indexes.some((it) => it > (ends.at(-1) ?? 0))) ends.push(total);
  return ends.map((last, index) => ({ first: (ends[index - 1] ?? -1) + 1, last }));
}

/** The last game's review is kept, so that coming back to it from another page takes no time. */
let latest:
  | { readonly written: string; readonly byIndexes: Map<string, readonly Judged[]> }
  | undefined;

/** Has the worker judge some moves. `onJudged` is called for each one as soon as it is done. */
export async function judge(
  { saved: { record }, loaded }: OpenedGame,
  indexes: readonly number[],
  onJudged: (move: Judged) => void,
  signal: AbortSignal,
): Promise<readonly Judged[]> {
  const written = JSON.stringify(record);
  if (latest?.written !== written) latest = { written, byIndexes: new Map() };
  const { byIndexes } = latest;
  const judged =
    byIndexes.get(`${indexes}`) ??
    (await ask((api) => api.review(loaded.name, record, indexes, proxy(onJudged)), signal));
  byIndexes.set(`${indexes}`, judged);
  return judged;
}

/** The mistakes, in the order in which the game wants them listed. */
export function mistakesOf(coach: WebCoach, judged: readonly Judged[]): readonly Judged[] {
  return judged.filter(({ mistake }) => mistake).sort(coach.compareMistakes);
}

/** What the review says of one move. */
export interface Remark {
  /** "Move 12 (You): threw away a win". */
  readonly heading: Text;
  readonly played: Text;
  readonly isMistake: boolean;
  /** Given for a mistake, and in a lost position for a move that was not the best defence. */
  readonly better: Text | undefined;
}

/** `before` is the scene in which the move was chosen. */
export function remarkOn({ saved, coach }: CoachedGame, move: Judged, before: AnyScene): Remark {
  const { index, seat, played, best, mistake } = move;
  const place = coach.place(before.view, index);
  const name = saved.standIns?.includes(index) ? coachWords.standIn : plateName(before, seat);
  const who = compose((language) => `${place[language]} (${name[language]})`);
  const isBest = played.value >= best.value;
  // Where every move loses, praise would contradict the verdict under it.
  const isLost = best.exact && best.standing === -1;
  const praise = isBest ? coachWords.bestMove : coachWords.soundMove;
  const comment = mistake ?? (isLost ? coachWords.alreadyLost : praise);
  return {
    heading: labelled(before.players.length > 1 ? who : place, comment),
    played: coach.sentence(played),
    isMistake: mistake !== undefined,
    better: mistake || (isLost && !isBest) ? coach.sentence(best) : undefined,
  };
}

/** A remark as a screen reader says it. */
export function spoken({ heading, played, better }: Remark): Text[] {
  return [
    compose((language) => `${heading[language]}.`),
    labelled(coachWords.played, played),
    ...(better ? [labelled(coachWords.better, better)] : []),
  ];
}
