import { expose } from 'comlink';
import { secureRandom } from '../../core/random.ts';
import { type GameName, loadBots } from '../../games/catalog.ts';

const thinker = {
  async move(game: GameName, level: string, view: unknown, moves: readonly unknown[]) {
    const bot = (await loadBots(game))[level];
    if (!bot) throw new RangeError(`${game} has no level ${level}`);
    return bot(view, { moves, random: secureRandom });
  },
};

export type Thinker = typeof thinker;

expose(thinker);
