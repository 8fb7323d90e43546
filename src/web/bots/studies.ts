// What the worker computes for the study pages and Blackjack's review. Each part loads only when it is asked for.
import type { ReviewedMove } from '../../core/coach.ts';
import { InputError } from '../../core/errors.ts';
import type { Report } from '../../core/figures.ts';
import { fromRecord, type GameRecord } from '../../core/record.ts';
import type { SimulationSettings } from '../../core/simulation.ts';
import type { Text } from '../../core/text.ts';
import type { Table } from '../../games/blackjack/casino/table.ts';
import type { BlackjackMove } from '../../games/blackjack/rules.ts';

/** A simulation so far, ready to be drawn. */
export interface Snapshot extends Report {
  readonly games: number;
  /** Bataille's longest deal, as the `piles` option. */
  readonly piles?: string | undefined;
}

/** An error would lose its languages on the way to the page, so bad options get this answer. */
export interface Refusal {
  readonly refusal: Text;
}

export type SimulationName = 'simple' | 'casino' | 'bataille';

const SNAPSHOT_MILLISECONDS = 150;

async function run(
  name: SimulationName,
  options: object,
  games: number,
  show: (snapshot: Snapshot) => void,
): Promise<Snapshot> {
  async function watch<Result extends { readonly games: number }>(
    simulate: (settings: SimulationSettings<Result>) => Promise<Result>,
    report: (result: Result) => Omit<Snapshot, 'games'>,
  ): Promise<Snapshot> {
    const snapshot = (result: Result): Snapshot => ({ games: result.games, ...report(result) });
    let shownAt = 0;
    const onProgress = (_games: number, result: () => Result): void => {
      if (Date.now() - shownAt < SNAPSHOT_MILLISECONDS) return;
      shownAt = Date.now();
      show(snapshot(result()));
    };
    return snapshot(await simulate({ games, onProgress }));
  }

  if (name === 'bataille') {
    const { simulateBataille } = await import('../../games/bataille/simulation/simulate.ts');
    const { batailleReport } = await import('../../games/bataille/simulation/report.ts');
    return watch<Parameters<typeof batailleReport>[0]>(
      (settings) => simulateBataille(options, settings),
      (result) => ({ ...batailleReport(result), piles: result.longest?.piles }),
    );
  }
  const { simulateCasino, simulateSimple } = await import(
    '../../games/blackjack/simulation/simulate.ts'
  );
  const { casinoReport, simpleReport } = await import('../../games/blackjack/simulation/report.ts');
  if (name === 'simple') return watch(simulateSimple, simpleReport);
  return watch((settings) => simulateCasino(options, settings), casinoReport);
}

export const studies = {
  async chart(table: Table) {
    return (await import('../../games/blackjack/odds/chart.ts')).strategyChart(table);
  },
  async reckoning(record: GameRecord, reviewed: readonly ReviewedMove<BlackjackMove>[]) {
    const { blackjack } = await import('../../games/blackjack/rules.ts');
    const { reckon, reckoningFacts } = await import('../../games/blackjack/reckoning.ts');
    return reckoningFacts(reckon(fromRecord(blackjack, record), reviewed));
  },
  simulate(...request: Parameters<typeof run>): Promise<Snapshot | Refusal> {
    return run(...request).catch((error: unknown) => {
      if (error instanceof InputError) return { refusal: error.text };
      throw error;
    });
  },
};
