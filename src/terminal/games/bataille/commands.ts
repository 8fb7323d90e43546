import { simulation } from '../../../games/bataille/activities.ts';
import { fields } from '../../../games/bataille/options.ts';
import { command } from '../../cli/command.ts';
import { deck, simulateFields } from '../../cli/common-fields.ts';
import type { GameCommands } from '../game-command.ts';

const simulate = command({
  name: 'simulate',
  summary: simulation.tagline,
  fields: { ...fields, ...simulateFields },
  examples: [
    'tapis bataille simulate',
    'tapis bataille simulate --cards 52 --battle classic --seed 1 --json',
  ],
  run: async (options, context) => (await import('./simulate.ts')).run(options, context),
});

export const bataille: GameCommands<'bataille'> = {
  fields,
  playFields: { deck },
  asked: ['cards', 'players', 'each', 'battle', 'runOut', 'pickup'],
  examples: [
    'tapis bataille --each 5',
    'tapis bataille --cards 52 --players 4 --battle classic',
    'tapis bataille --auto --json --piles "S1 S7 / H1 H8"',
    'tapis bataille --auto --battle three-down --pickup seat-order --run-out draw --piles "$(cat input.txt)"',
  ],
  subcommands: [simulate],
  activities: [{ ...simulation, command: simulate }],
  load: () => import('./index.ts'),
};
