import { expose } from 'comlink';
import { type Advice, review } from '../../core/coach.ts';
import type { Prompt } from '../../core/game.ts';
import { secureRandom } from '../../core/random.ts';
import { fromRecord, type GameRecord } from '../../core/record.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import type { PuzzleLength } from '../../games/connect4/puzzles.ts';
import type { Connect4State } from '../../games/connect4/rules.ts';
import type { Judged } from '../coach/coaching.ts';
import { botOf, coachOf } from './engines.ts';
import { studies } from './studies.ts';

/** A coach that samples deals then says the same of a game each time. */
const REVIEW_SEED = 1;

const setter = () => import('../games/connect4/puzzles/setter.ts');

const thinker = {
  ...studies,
  async move(game: GameName, level: string, view: unknown, moves: readonly unknown[]) {
    return (await botOf(game, level))(view, { moves, random: secureRandom });
  },

  async advise(game: GameName, view: unknown, moves: readonly unknown[]) {
    return (await coachOf(game)).advise(view, { moves, random: secureRandom });
  },

  puzzle: async (length: PuzzleLength, seed: number) => (await setter()).setPuzzle(length, seed),
  defend: async (position: Connect4State) => (await setter()).defend(position),

  /** Judges the moves at `places` in the record, and tells what share of them is done. */
  async review(
    game: GameName,
    record: GameRecord,
    places: readonly number[],
    onProgress: (share: number) => void,
  ): Promise<Judged[]> {
    const [coach, match] = [await coachOf(game), fromRecord(await loadGame(game), record)];
    // A review keeps only the best and the played move, but a board can draw them all.
    const rankings = new Map<unknown, readonly Advice<unknown>[]>();
    async function advise(view: unknown, prompt: Prompt<unknown>) {
      const advice = await coach.advise(view, prompt);
      rankings.set(advice[0] ?? {}, advice);
      onProgress(rankings.size / places.length);
      return advice;
    }
    const only = (index: number): boolean => places.includes(index);
    const reviewed = await review(match, { ...coach, advise }, { seed: REVIEW_SEED, only });
    return reviewed.map((move) => ({ ...move, advice: rankings.get(move.best) ?? [] }));
  },
};

export type Thinker = typeof thinker;

expose(thinker);
