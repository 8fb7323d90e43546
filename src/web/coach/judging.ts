import type { Advice } from '../../core/coach.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { compose, labelled, type Text } from '../../core/text.ts';
import { isReviewed, moveName } from '../../games/catalog.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import type { AnyScene } from '../games/web-game.ts';
import { plateName } from '../games/words.ts';
import { askReview } from '../worker/client.ts';
import type { Judged } from '../worker/worker.ts';
import { adviceSentence, coachWords } from './words.ts';

/** The places in the match of the moves to judge. */
function movesToJudge(loaded: LoadedGame, match: Match): number[] {
  const { game, players } = match;
  return statesOf(match)
    .slice(0, -1)
    .flatMap((state, index) => {
      const seat = game.turn(state);
      if (typeof seat !== 'number') return [];
      if (!isReviewed(loaded, players, seat)) return [];
      return (loaded.coaching?.advises?.(game.view(state, seat), game.moves(state)) ?? true)
        ? [index]
        : [];
    });
}

/** Kept so that coming back to a review, from a position studied elsewhere, costs no wait. */
let latest: { readonly written: string; readonly judged: readonly Judged[] } | undefined;

/** Has the worker judge a match. `onProgress` gets the share that is done, from 0 to 1. */
export async function judge(
  loaded: LoadedGame,
  match: Match,
  onProgress: (share: number) => void,
  signal: AbortSignal,
): Promise<readonly Judged[]> {
  const record = toRecord(match);
  const written = formatRecord(record);
  if (latest?.written !== written) {
    const judged = await askReview(
      loaded.name,
      record,
      movesToJudge(loaded, match),
      onProgress,
      signal,
    );
    latest = { written, judged };
  }
  return latest.judged;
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
export function remarkOn(loaded: LoadedGame, move: Judged, before: AnyScene): Remark {
  const { index, seat, played, best, mistake } = move;
  const place = loaded.coaching?.place?.(before.view) ?? coachWords.move(index + 1);
  const name = plateName(before, seat);
  const who = compose((language) => `${place[language]} (${name[language]})`);
  const praise = played.value >= best.value ? coachWords.bestMove : coachWords.soundMove;
  const sentence = (advice: Advice<unknown>): Text =>
    adviceSentence(moveName(loaded, advice.move), advice);
  return {
    heading: labelled(before.players.length > 1 ? who : place, mistake ?? praise),
    played: sentence(played),
    better: mistake && sentence(best),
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
