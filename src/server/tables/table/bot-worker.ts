import { secureRandom } from '../../../core/random.ts';
import { loadBot } from '../../../games/catalog.ts';
import type { BotRequest } from './bot-pool.ts';

export default async function think(request: BotRequest): Promise<unknown> {
  const { game, level, view, moves, milliseconds } = request;
  const bot = await loadBot(game, level);
  if (!bot) throw new RangeError(`${game} has no level ${level}`);
  return bot(view, { moves, random: secureRandom, milliseconds });
}
