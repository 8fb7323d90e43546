import { secureRandom } from '../../../core/random.ts';
import { loadBot } from '../../../games/catalog.ts';
import type { Question } from './bot-pool.ts';

export default async function think(question: Question): Promise<unknown> {
  const { game, level, view, moves, milliseconds } = question;
  const bot = await loadBot(game, level);
  if (!bot) throw new RangeError(`${game} has no level ${level}`);
  return bot(view, { moves, random: secureRandom, milliseconds });
}
