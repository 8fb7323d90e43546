import { arena } from '../../src/core/arena.ts';
import type { Game, Player } from '../../src/core/game.ts';
import type { Mean } from '../../src/core/statistics.ts';
import { loadBots } from '../../src/games/catalog.ts';
import { coiffeur } from '../../src/games/jass/coiffeur/rules.ts';
import { differenzler } from '../../src/games/jass/differenzler/rules.ts';
import { cpuMilliseconds, percent } from './levels.ts';

interface Trial {
  readonly game: Game;
  readonly options: object;
  readonly levels: readonly [string, string];
  readonly games: number;
}

const TRIALS: readonly Trial[] = [
  { game: differenzler, options: {}, levels: ['medium', 'medium'], games: 2000 },
  { game: differenzler, options: {}, levels: ['hard', 'medium'], games: 200 },
  { game: differenzler, options: { players: 3 }, levels: ['hard', 'medium'], games: 60 },
  { game: coiffeur, options: {}, levels: ['hard', 'medium'], games: 18 },
  { game: coiffeur, options: { rows: 10 }, levels: ['hard', 'medium'], games: 10 },
];

/** A player that adds up the processor time of its moves that leave a choice. */
function timed(player: Player<unknown, unknown>) {
  let [decisions, used] = [0, 0];
  const play: typeof player = async (view, prompt) => {
    const before = cpuMilliseconds();
    const move = await player(view, prompt);
    if (prompt.moves.length > 1) decisions++;
    used += cpuMilliseconds() - before;
    return move;
  };
  return { play, milliseconds: () => used / decisions };
}

function withInterval({ mean, low, high }: Mean): string {
  return `${mean.toFixed(1)} (${low.toFixed(1)} to ${high.toFixed(1)})`;
}

/** The arenas of Coiffeur and Differenzler, or of one of them, with 95 % intervals. */
export async function measureForms(only: string | undefined, seed: number): Promise<void> {
  for (const { game, options, levels, games } of TRIALS) {
    if (only && only !== game.name) continue;
    const bots = await loadBots(game.name);
    const [a, b] = levels.map((level) => bots[level]);
    if (!a || !b) throw new TypeError(`${game.name} lacks one of ${levels.join(' and ')}`);
    const first = timed(a);
    const { share, low, high, means } = await arena(game, first.play, b, { games, options, seed });
    const result = means
      ? `difference a round ${means.map(withInterval).join(' against ')}`
      : `${percent(share)} of games (${percent(low)} to ${percent(high)})`;
    const time = `${first.milliseconds().toFixed(1)} ms a decision`;
    const title = `${game.name} ${JSON.stringify(options)}, ${levels.join(' against ')}`;
    console.log(`${title}, ${games} games: ${result}; ${time}`);
  }
}
