import { InputError } from '../../../core/errors.ts';
import type { Table } from '../casino/table.ts';
import { isBalanced, systemNamed } from '../counting/systems.ts';
import { countWords } from '../counting/words.ts';
import type { Tasks } from '../tasks.ts';
import { chartDrill, indexDrill, runningDrill, trueDrill } from './drills.ts';
import type { TrainerOptions } from './options.ts';
import type { Drill } from './trainer.ts';
import { trainerWords } from './words.ts';

/** The drill that the options ask for. `tasks` compute what it needs, here or in a worker. */
export async function chooseDrill(
  table: Table,
  options: TrainerOptions,
  tasks: Tasks,
): Promise<Drill> {
  const system = systemNamed(options.system);
  if (options.drill === 'chart') return chartDrill(await tasks.strategyChart(table));
  if (options.drill === 'running') return runningDrill(system, table.decks);
  if (options.drill === 'true') {
    if (!isBalanced(system)) throw new InputError(trainerWords.noTrueCount(system));
    return trueDrill(table.decks);
  }
  const counter = await tasks.deriveCounter({ ...table, system: system.name });
  if (counter.plays.length === 0) throw new InputError(countWords.noPlays);
  return indexDrill({ ...counter, plays: counter.plays.slice(0, options.indices) });
}
