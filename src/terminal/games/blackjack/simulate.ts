import { tableOf } from '../../../games/blackjack/casino/table.ts';
import { tableName } from '../../../games/blackjack/casino/words.ts';
import { wantsCasino } from '../../../games/blackjack/options.ts';
import { simulationFields } from '../../../games/blackjack/simulation/options.ts';
import { casinoReport, simpleReport } from '../../../games/blackjack/simulation/report.ts';
import type { CasinoSimulation } from '../../../games/blackjack/simulation/simulate.ts';
import { simulateCasino, simulateSimple } from '../../../games/blackjack/simulation/simulate.ts';
import { type Context, givenAmong } from '../../cli/command.ts';
import { runSimulation, type SimulateOptions } from '../../commands/simulate.ts';
import { print, printJson } from '../../io/output.ts';
import { reportLines } from '../../io/report.ts';
import { wrap } from '../../screen/canvas.ts';

export async function run(options: SimulateOptions, context: Context): Promise<void> {
  const { language, given } = context;
  if (!wantsCasino(given, simulationFields)) {
    const result = await runSimulation('blackjack', options, simulateSimple);
    if (options.json) printJson(result);
    else print(...reportLines(simpleReport(result), language, options.plain));
    return;
  }
  const rules = givenAmong(simulationFields, context);
  const result = await runSimulation<CasinoSimulation>('blackjack', options, (it) =>
    simulateCasino(rules, it),
  );
  if (options.json) printJson(result);
  else {
    const heading = wrap(tableName(tableOf(rules))[language], 80);
    print(...heading, '', ...reportLines(casinoReport(result), language, options.plain));
  }
}
