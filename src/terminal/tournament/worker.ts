// One thread of a tournament. It plays one pairing at a time, and runs only that pairing's bots.
import { type MessagePort, workerData } from 'node:worker_threads';
import { itemAt } from '../../core/errors.ts';
import {
  type Deal,
  type Pairing,
  playDeals,
  type ScoredDeal,
} from '../../core/rating/encounter.ts';
import { formatRecord, toRecord } from '../../core/record.ts';
import { Engines } from '../../games/engines.ts';
import { workerThreads } from '../../node/engines.ts';
import { serve } from '../../node/threads.ts';
import { type Checked, contestOf, entrantOf } from '../outside/players.ts';
import type { Terms } from './journal.ts';

export interface WorkerSetup {
  readonly terms: Terms;
  readonly players: readonly Checked[];
  /** Records are sent only for this many deals, from the first. */
  readonly recordedDeals: number;
  readonly wantsLogs: boolean;
}

export interface DealReport extends ScoredDeal {
  /** For each player of the pairing, the game in which it had the first seat. */
  readonly records: readonly string[];
}

/** What a player has written to its standard error. */
export interface LogReport {
  readonly player: number;
  readonly log: string;
}

const MAX_LOG_PER_DEAL = 250_000;

const { terms, players, recordedDeals, wantsLogs }: WorkerSetup = workerData;
const contest = await contestOf(terms);
// The other threads have games of their own, so a level's search gets only one thread.
const engines = new Engines(() => workerThreads(terms.game, 1));

const service = {
  /** Sends a report through `port` for each deal, and each piece of a log, and then closes it. */
  async play(pairing: Pairing, deals: readonly Deal[], port: MessagePort): Promise<void> {
    const logged = new Map<number, number>();
    const explained = new Set<number>();

    function sendLog(player: number, text: string): void {
      const before = logged.get(player) ?? 0;
      const log = text.slice(0, MAX_LOG_PER_DEAL - before);
      logged.set(player, before + log.length);
      if (log && wantsLogs) port.postMessage({ player, log } satisfies LogReport);
    }

    try {
      const entrants = await Promise.all(
        pairing.map((it) =>
          entrantOf(itemAt(players, it), contest, engines, (log) => sendLog(it, log)),
        ),
      );
      for await (const { number, scores, matches } of playDeals(contest, entrants, deals)) {
        // A fault holds a whole position, so only each player's first one in a batch is sent.
        for (const [side, { stats }] of scores.entries()) {
          if (explained.has(side)) stats.firstFault = undefined;
          else if (stats.firstFault) explained.add(side);
        }
        const records =
          number < recordedDeals ? matches.map((it) => formatRecord(toRecord(it))) : [];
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
