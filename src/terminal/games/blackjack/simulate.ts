import { wantsCasino } from '../../../games/blackjack/options.ts';
import { checkOptions, simulationFields } from '../../../games/blackjack/simulation/options.ts';
import { simulations } from '../../../games/blackjack/simulation/report.ts';
import { tableName } from '../../../games/blackjack/words.ts';
import { type Context, givenAmong } from '../../cli/command.ts';
import { printSimulation, type SimulateOptions } from '../../commands/simulate.ts';
import { fitted, print } from '../../io/output.ts';

export async function run(options: SimulateOptions, context: Context): Promise<void> {
  const { language, given } = context;
  const [simple, casino] = simulations;
  const rules = givenAmong(simulationFields, context);
  if (wantsCasino(given, simulationFields)) {
    const heading = fitted([tableName(checkOptions(rules))[language]]);
    if (!options.json) print(...heading, '');
    await printSimulation('blackjack', casino, rules, options, language);
  } else await printSimulation('blackjack', simple, {}, options, language);
}
