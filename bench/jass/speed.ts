import { arena } from '../../src/core/arena.ts';
import { KIT_RULES } from '../../src/games/jass/jass-kit/format.ts';
import { bots, type JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import { setUpTable } from '../../src/games/jass/schieber/search.ts';
import { loadKernel } from '../../src/games/jass/search/kernel.ts';
import { cpuMilliseconds } from './levels.ts';

const RANDOM_ROUNDS = 2_000_000;
const WARM_UP_ROUNDS = 100_000;

async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = cpuMilliseconds();
  await work();
  return (cpuMilliseconds() - before) / 1000;
}

export async function measureSpeed(): Promise<void> {
  const kernel = await loadKernel('schieber');
  setUpTable(kernel, jass.view(jass.start({ ...KIT_RULES, rounds: 1 })));
  kernel.playRandomRounds(WARM_UP_ROUNDS);
  const seconds = await cpuSeconds(() => kernel.playRandomRounds(RANDOM_ROUNDS));
  console.log(`${(RANDOM_ROUNDS / seconds / 1e6).toFixed(2)} million random rounds a second`);

  let decisions = 0;
  const hard: JassPlayer = (view, prompt) => {
    if (prompt.moves.length > 1) decisions++;
    return bots.hard(view, prompt);
  };
  const thinking = await cpuSeconds(() => arena(jass, hard, hard, { games: 20, seed: 1 }));
  console.log(`hard: ${Math.round((1000 * thinking) / decisions)} ms a decision (of ${decisions})`);
}
