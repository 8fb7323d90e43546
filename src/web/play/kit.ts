import type { Game } from '../../core/game.ts';
import type { Text } from '../../core/text.ts';
import { catalog, type GameName, loadGame } from '../../games/catalog.ts';
import type { Table } from '../games/table.ts';
import { levelsOf, loadTable } from '../games/tables.ts';

/** Everything that the page needs of one game. The bots stay in the worker. */
export interface Kit {
  readonly name: GameName;
  readonly title: Text;
  readonly levels: readonly string[];
  /** Whether the game has a coach, and so hints and a review. */
  readonly coached: boolean;
  readonly game: Game;
  readonly table: Table;
}

export async function loadKit(name: GameName): Promise<Kit> {
  const [game, table] = await Promise.all([loadGame(name), loadTable(name)]);
  const { title, coach } = catalog[name];
  return { name, title, levels: levelsOf(name), coached: coach !== undefined, game, table };
}
