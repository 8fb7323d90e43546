// The app's one worker. A search starts further copies of it as its helpers, which end when it does.
import { expose, wrap } from 'comlink';
import { type ReviewedMove, review } from '../../core/coach.ts';
import { InputError } from '../../core/errors.ts';
import type { Report } from '../../core/figures.ts';
import { secureRandom } from '../../core/random.ts';
import { fromRecord, type GameRecord } from '../../core/record.ts';
import type { Text } from '../../core/text.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import type { Threads } from '../../games/description.ts';
import {
  Engines,
  loadSimulation,
  remoteTasks,
  type TaskService,
  taskService,
} from '../../games/engines.ts';

/** More would heat a laptop for little gain. */
const MOST_THREADS = 8;
/** With a fixed seed, a coach that samples deals gives the same review every time. */
const REVIEW_SEED = 1;
const PROGRESS_MILLISECONDS = 150;

/** A simulation so far, ready to be drawn. */
export interface Simulated<Result = unknown> extends Report {
  readonly games: number;
  readonly result: Result;
}

/** The answer to bad options. An `InputError` would lose its `text` on the way to the page. */
export interface Refusal {
  readonly refusal: Text;
}

function helpersFor(game: GameName): Threads {
  const threads = Math.min(navigator.hardwareConcurrency || 1, MOST_THREADS);
  return {
    count: 'Worker' in globalThis ? threads - 1 : 0,
    start() {
      const worker = new Worker(`${self.location.href}#helper`, { type: 'module' });
      return {
        remote: remoteTasks(wrap<TaskService>(worker), game),
        lost: new Promise((resolve) => worker.addEventListener('error', () => resolve())),
        stop: () => worker.terminate(),
      };
    },
  };
}

const engines = new Engines(helpersFor);

const api = {
  ...taskService,

  async move(game: GameName, level: string, view: unknown, moves: readonly unknown[]) {
    return (await engines.bot(game, level))(view, { moves, random: secureRandom });
  },

  /** Lets the engine think while the person does. */
  ponder: (game: GameName, view: unknown) => engines.ponder(game, view),

  async advise(game: GameName, view: unknown, moves: readonly unknown[]) {
    return (await engines.coach(game)).advise(view, { moves, random: secureRandom });
  },

  async recall(game: GameName, view: unknown, moves: readonly unknown[], names: readonly Text[]) {
    return (await engines.coach(game)).recall?.(view, { moves, random: secureRandom }, names);
  },

  /** Judges the moves at `places` in the record, and reports each as soon as it is judged. */
  async review(
    game: GameName,
    record: GameRecord,
    places: readonly number[],
    onJudged: (move: ReviewedMove<unknown>) => void,
  ): Promise<ReviewedMove<unknown>[]> {
    const [coach, match] = [await engines.coach(game), fromRecord(await loadGame(game), record)];
    const only = (index: number): boolean => places.includes(index);
    return review(match, coach, { seed: REVIEW_SEED, only, onJudged });
  },

  async simulate(
    game: GameName,
    name: string,
    { games, ...options }: { readonly games: number },
    show: (soFar: Simulated) => void,
  ): Promise<Simulated | Refusal> {
    const { run, report } = await loadSimulation(game, name);
    const drawn = (result: { games: number }): Simulated => ({
      games: result.games,
      result,
      ...report(result),
    });
    let shownAt = 0;
    const onProgress = (_games: number, result: () => { games: number }): void => {
      if (Date.now() - shownAt < PROGRESS_MILLISECONDS) return;
      shownAt = Date.now();
      show(drawn(result()));
    };
    try {
      return drawn(await run(options, { games, onProgress }));
    } catch (error) {
      if (error instanceof InputError) return { refusal: error.text };
      throw error;
    }
  },
};

export type WorkerApi = typeof api;

expose(api);
