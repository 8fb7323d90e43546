import { fields, readBatailleOptions } from '../../../games/bataille/options.ts';
import { batailleReport, longestDeal } from '../../../games/bataille/simulation/report.ts';
import {
  type BatailleSimulation,
  simulateBataille,
} from '../../../games/bataille/simulation/simulate.ts';
import { type Context, givenAmong } from '../../cli/command.ts';
import { flagOf } from '../../cli/program.ts';
import { runSimulation, type SimulateOptions } from '../../commands/simulate.ts';
import { print, printJson } from '../../io/output.ts';
import { reportLines } from '../../io/report.ts';

export async function run(options: SimulateOptions, context: Context): Promise<void> {
  const { language } = context;
  const rules = readBatailleOptions(givenAmong(fields, context));
  const result = await runSimulation<BatailleSimulation>('bataille', options, (settings) =>
    simulateBataille(rules, settings),
  );
  if (options.json) {
    // Where no game ends there is no length, and the keys say so rather than vanish.
    printJson(Object.fromEntries(Object.entries(result).map(([key, it]) => [key, it ?? null])));
    return;
  }
  print(...reportLines(batailleReport(result), language, options.plain));
  // Under the random pick-up, the same deal would make another game.
  if (!result.longest || rules.pickup === 'random') return;
  const flags = (['battle', 'runOut', 'pickup'] as const)
    .filter((name) => rules[name] !== fields[name].default)
    .map((name) => ` ${flagOf(name)} ${rules[name]}`);
  const command = `tapis bataille --auto${flags.join('')} --piles "${result.longest.piles}"`;
  print('', longestDeal[language], `  ${command}`);
}
