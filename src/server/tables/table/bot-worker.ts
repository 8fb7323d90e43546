import { secureRandom } from '../../../core/random.ts';
import { loadBot } from '../../../games/catalog.ts';
import { serve } from '../../../node/threads.ts';
import type { Question } from './bot-pool.ts';

serve({
  async think({ game, level, view, moves, milliseconds }: Question): Promise<unknown> {
    const bot = await loadBot(game, level);
    if (!bot) throw new RangeError(`${game} has no level ${level}`);
    return bot(view, { moves, random: secureRandom, milliseconds });
  },
});
