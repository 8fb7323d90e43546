import { catalog, type GameName } from '../../games/catalog.ts';
import type { Table } from './table.ts';

/** Each table is its own download. Its module exports a `Table` named `table`. */
const TABLES: Readonly<Record<GameName, () => Promise<{ readonly table: object }>>> = {
  blackjack: () => import('./blackjack/index.ts'),
  connect4: () => import('./connect4/index.ts'),
  jass: () => import('./jass/index.ts'),
  bataille: () => import('./bataille/index.ts'),
};

export async function loadTable(name: GameName): Promise<Table> {
  // The shared code only hands a table what came from the same game, so its types can be dropped.
  return (await TABLES[name]()).table as Table;
}

/** Their bots can stand in for a person, but no opponent of theirs has anything to decide. */
const WITHOUT_LEVELS: readonly GameName[] = ['blackjack', 'bataille'];

/** The levels that a person can choose to play against. */
export function levelsOf(name: GameName): readonly string[] {
  return WITHOUT_LEVELS.includes(name) ? [] : catalog[name].levels;
}
