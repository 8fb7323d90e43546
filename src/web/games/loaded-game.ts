import type { Text } from '../../core/text.ts';
import {
  catalog,
  type DescribedGame,
  describeGame,
  GAME_NAMES,
  type GameName,
} from '../../games/catalog.ts';
import { webGames } from './list.ts';
import type { AnyScene, WebGame } from './web-game.ts';

/** Everything that a page needs of one game. The bots stay in the worker. */
export type LoadedGame = DescribedGame & WebGame;

export async function loadForWeb(name: GameName): Promise<LoadedGame> {
  const { webGame } = await webGames[name].load();
  // `webGames` has checked the game's own types, which the shared pages do not need.
  return { name, ...catalog[name], ...(webGame as WebGame) };
}

/** Every game's rules and words, without the boards. */
export function describeAll(): Promise<DescribedGame[]> {
  return Promise.all(GAME_NAMES.map(describeGame));
}

/** The last step in sentences, for screen readers. */
export function narration(loaded: LoadedGame, scene: AnyScene): readonly Text[] {
  const step = scene.steps.at(-1);
  if (!step) return [];
  const lines = loaded.narrate(step.before, step.after, scene.names);
  const asked = scene.players[scene.seat]?.kind === 'human' ? loaded.prompt?.(scene) : undefined;
  return asked ? [...lines, asked] : lines;
}
