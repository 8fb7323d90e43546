import { proxy } from 'comlink';
import type { ReviewedMove } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import { statesOf } from '../../core/match.ts';
import { compose, labelled, type Text } from '../../core/text.ts';
import { isReviewed } from '../../games/catalog.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { plateName } from '../games/words.ts';
import type { OpenedGame } from '../history/past-game.ts';
import { ask } from '../worker/client.ts';
import { coachWords, sentenceIn } from './words.ts';

export type Judged = ReviewedMove<unknown>;

/** The part of a match that is reviewed at once: the positions after `first` to `last` moves. */
export interface Round {
  readonly first: number;
  readonly last: number;
}

/** The places in the match of the moves to judge. */
export function movesToJudge({ saved, loaded, match }: OpenedGame): number[] {
  const { game, players } = match;
  const isOwn = (seat: Seat, index: number): boolean =>
    (saved.seat ?? seat) === seat && !saved.standIns?.includes(index);
  return statesOf(match)
    .slice(0, -1)
    .flatMap((state, index) => {
      const seat = game.turn(state);
      if (typeof seat !== 'number' || !isReviewed(loaded, players, seat)) return [];
      if (loaded.privateHands && !isOwn(seat, index)) return [];
      return (loaded.coaching?.advises?.(game.view(state, seat), game.moves(state)) ?? true)
        ? [index]
        : [];
    });
}

/** One for most games. A deal in which there is nothing to judge yet is no round. */
export function roundsOf({ loaded, match }: OpenedGame, places: readonly number[]): Round[] {
  const total = match.moves.length;
  if (!loaded.reviewsByRound) return [{ first: 0, last: total }];
  const breaks = statesOf(match).map((state) => loaded.coaching?.atBreak?.(match.game.view(state)));
  const ends = breaks.flatMap((atBreak, count) => (atBreak && !breaks[count + 1] ? [count] : []));
  if (ends.length === 0 || places.some((place) => place > (ends.at(-1) ?? 0))) ends.push(total);
  return ends.map((last, index) => ({ first: (ends[index - 1] ?? -1) + 1, last }));
}

/** Kept so that coming back to a review, from a position studied elsewhere, costs no wait. */
let latest:
  | { readonly written: string; readonly byPlaces: Map<string, readonly Judged[]> }
  | undefined;

/** Has the worker judge some moves. `onJudged` hears of each while it works on the rest. */
export async function judge(
  { saved: { record }, loaded }: OpenedGame,
  places: readonly number[],
  onJudged: (move: Judged) => void,
  signal: AbortSignal,
): Promise<readonly Judged[]> {
  const written = JSON.stringify(record);
  if (latest?.written !== written) latest = { written, byPlaces: new Map() };
  const { byPlaces } = latest;
  const judged =
    byPlaces.get(`${places}`) ??
    (await ask((api) => api.review(loaded.name, record, places, proxy(onJudged)), signal));
  byPlaces.set(`${places}`, judged);
  return judged;
}

/** The mistakes, in the order in which the game wants them listed. */
export function mistakesOf({ coaching }: LoadedGame, judged: readonly Judged[]): readonly Judged[] {
  const mistakes = judged.filter(({ mistake }) => mistake);
  const cost = ({ best, played }: Judged): number => best.value - played.value;
  return coaching?.costliestFirst ? mistakes.sort((a, b) => cost(b) - cost(a)) : mistakes;
}

/** What the review says of one move. */
export interface Remark {
  /** "Move 12 (You): threw away a win". */
  readonly heading: Text;
  readonly played: Text;
  /** Given for a mistake. */
  readonly better: Text | undefined;
}

/** `before` is the scene in which the move was chosen. */
export function remarkOn({ saved, loaded }: OpenedGame, move: Judged, before: AnyScene): Remark {
  const { index, seat, played, best, mistake } = move;
  const place = loaded.coaching?.place?.(before.view) ?? coachWords.move(index + 1);
  const name = saved.standIns?.includes(index) ? coachWords.standIn : plateName(before, seat);
  const who = compose((language) => `${place[language]} (${name[language]})`);
  const praise = played.value >= best.value ? coachWords.bestMove : coachWords.soundMove;
  return {
    heading: labelled(before.players.length > 1 ? who : place, mistake ?? praise),
    played: sentenceIn(loaded, played),
    better: mistake && sentenceIn(loaded, best),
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
