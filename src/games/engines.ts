// Loads the games' bots, coaches and simulators, on the threads that a front end provides.
import type { Coach } from '../core/coach.ts';
import { InputError } from '../core/errors.ts';
import type { Player } from '../core/game.ts';
import type { Batch } from '../core/simulation.ts';
import { fold, quote, type Text, text } from '../core/text.ts';
import { catalog, type GameName, loadBot } from './catalog.ts';
import type { Engine, Simulation, Threads } from './description.ts';

const unknownLevel = (level: string, known: readonly string[]): Text =>
  text(
    `unknown level ${quote(level)}; the levels are ${known.join(', ')}`,
    `niveau inconnu : ${quote(level)} ; les niveaux sont ${known.join(', ')}`,
    `unbekannte Stärke ${quote(level)}; möglich sind ${known.join(', ')}`,
  );

export const noCoach = (game: Text): Text =>
  text(
    `${game.en} has no decisions to review`,
    `${game.fr} ne comporte aucune décision à analyser`,
    `${game.de} hat keine Entscheidungen, die sich prüfen liessen`,
  );

/** Keeps one engine for each game, so that a search can reuse what the previous one found. */
export class Engines {
  readonly #threadsFor: (game: GameName) => Threads;
  readonly #engines = new Map<GameName, Promise<Engine> | undefined>();

  constructor(threadsFor: (game: GameName) => Threads) {
    this.#threadsFor = threadsFor;
  }

  async bot(game: GameName, typed: string): Promise<Player<unknown, unknown>> {
    const level = fold(typed);
    const threaded = level === 'best' ? (await this.#engine(game))?.best : undefined;
    const bot = threaded ?? (await loadBot(game, level));
    if (!bot) throw new InputError(unknownLevel(typed, catalog[game].levels));
    return bot;
  }

  async coach(game: GameName): Promise<Coach<unknown, unknown>> {
    const engine = await this.#engine(game);
    if (!engine) throw new InputError(noCoach(catalog[game].title));
    return engine.coach;
  }

  /** Lets a game's engine think while a person does. */
  async ponder(game: GameName, view: unknown, signal?: AbortSignal): Promise<void> {
    await (await this.#engine(game))?.ponder?.(view, signal);
  }

  #engine(game: GameName): Promise<Engine> | undefined {
    const engine =
      this.#engines.get(game) ??
      catalog[game].engine?.().then((it) => it.createEngine(this.#threadsFor(game)));
    this.#engines.set(game, engine);
    return engine;
  }
}

export async function loadSimulation(game: GameName, name: string): Promise<Simulation> {
  const { simulations = [] } = (await catalog[game].simulations?.()) ?? {};
  const found = simulations.find(({ simulator }) => simulator.name === name);
  if (!found) throw new RangeError(`${game} has no simulator named ${name}`);
  return found;
}

/** What every worker offers, in Node and in a browser. */
export const taskService = {
  async runTask(game: GameName, task: string, ...args: unknown[]): Promise<unknown> {
    const run = (await catalog[game].tasks?.())?.[task];
    if (typeof run !== 'function') throw new RangeError(`${game} has no task named ${task}`);
    return run(...args);
  },
  async playBatch(game: GameName, name: string, plan: unknown, batch: Batch): Promise<unknown> {
    return (await loadSimulation(game, name)).simulator.play(plan, batch);
  },
};

export type TaskService = typeof taskService;

/** A proxy for a game's `tasks`, whose calls run in a worker. */
export function remoteTasks<Tasks>(worker: Pick<TaskService, 'runTask'>, game: GameName): Tasks {
  const get = (_: object, task: string) => {
    return (...args: unknown[]) => worker.runTask(game, task, ...args);
  };
  return new Proxy({}, { get }) as Tasks;
}
