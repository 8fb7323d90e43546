import { fields, readBatailleOptions } from '../../../games/bataille/options.ts';
import { longestDeal, simulations } from '../../../games/bataille/simulation/report.ts';
import { type Context, givenAmong } from '../../cli/command.ts';
import { flagOf } from '../../cli/program.ts';
import { printSimulation, type SimulateOptions } from '../../commands/simulate.ts';
import { print } from '../../io/output.ts';

export async function run(options: SimulateOptions, context: Context): Promise<void> {
  const { language } = context;
  const rules = readBatailleOptions(givenAmong(fields, context));
  const result = await printSimulation('bataille', simulations[0], rules, options, language);
  // With the random pick-up, the same deal would not give the same game again.
  if (options.json || !result.longest || rules.pickup === 'random') return;
  const flags = (['battle', 'runOut', 'pickup'] as const)
    .filter((name) => rules[name] !== fields[name].default)
    .map((name) => ` ${flagOf(name)} ${rules[name]}`);
  const command = `tapis bataille --auto${flags.join('')} --piles "${result.longest.piles}"`;
  print('', longestDeal[language], `  ${command}`);
}
