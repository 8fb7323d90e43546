// One thread of a tournament. It plays one pairing at a time, and runs only that pairing's bots.
import { type MessagePort, workerData } from 'node:worker_threads';
import { itemAt } from '../../core/errors.ts';
import { type Deal, formatOf, playDeals, type Score } from '../../core/rating/encounter.ts';
import type { Pairing } from '../../core/rating/scoreboard.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { type GameName, loadGame } from '../../games/catalog.ts';
import { Engines } from '../../games/engines.ts';
import { workerThreads } from '../../node/engines.ts';
import { serve } from '../../node/threads.ts';
import { loadForTerminal } from '../games/list.ts';
import { type Checked, entrantOf } from '../outside/players.ts';

export interface WorkerSetup {
  readonly game: GameName;
  readonly given: object;
  readonly players: readonly Checked[];
  readonly seed: number;
  readonly milliseconds: number;
  readonly wantsRecords: boolean;
  readonly wantsLogs: boolean;
}

export interface DealReport {
  readonly number: number;
  /** Both lists follow the pairing. A player's record is of the game in which it had the first seat. */
  readonly scores: readonly Score[];
  readonly records: readonly string[];
}

/** What a player has written to its standard error. */
export interface LogReport {
  readonly player: number;
  readonly log: string;
}

const MAX_LOG_PER_DEAL = 250_000;

const setup: WorkerSetup = workerData;
const { players, seed, milliseconds } = setup;
const game = await loadGame(setup.game);
const format = await formatOf(game, setup.given);
const options = game.options(format.options);
const setting = { loaded: await loadForTerminal({ game, options }), options, milliseconds };
// The other threads have games of their own, so a level's search gets no more threads.
const engines = new Engines(() => workerThreads(setup.game, 1));

const service = {
  /** Sends a report through `port` for each deal, and each piece of a log, and then closes it. */
  async play(pairing: Pairing, deals: readonly Deal[], port: MessagePort): Promise<void> {
    const logged = new Map<number, number>();
    const explained = new Set<number>();

    function sendLog(player: number, text: string): void {
      const before = logged.get(player) ?? 0;
      const log = text.slice(0, MAX_LOG_PER_DEAL - before);
      logged.set(player, before + log.length);
      if (log && setup.wantsLogs) port.postMessage({ player, log } satisfies LogReport);
    }

    try {
      const entrants = await Promise.all(
        pairing.map((it) =>
          entrantOf(itemAt(players, it), setting, engines, (log) => sendLog(it, log)),
        ),
      );
      const played = playDeals({ game, format, seed, milliseconds }, entrants, deals);
      for await (const { number, scores, matches } of played) {
        // A fault holds a whole position, so only each player's first one here is kept.
        for (const [side, { stats }] of scores.entries()) {
          if (explained.has(side)) stats.firstFault = undefined;
          else if (stats.firstFault) explained.add(side);
        }
        const records = setup.wantsRecords ? matches.map((it) => formatRecord(toRecord(it))) : [];
        port.postMessage({ number, scores, records } satisfies DealReport);
        logged.clear();
      }
    } finally {
      port.close();
    }
  },
};

export type WorkerService = typeof service;

serve(service);
