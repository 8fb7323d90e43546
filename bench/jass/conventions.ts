import { itemAt } from '../../src/core/errors.ts';
import { playMatch, startMatch } from '../../src/core/match.ts';
import { seededRandom } from '../../src/core/random.ts';
import { type ConventionName, conventionsOf } from '../../src/games/jass/bots/conventions.ts';
import { KIT_RULES } from '../../src/games/jass/jass-kit/format.ts';
import type { JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import { runPlayouts } from '../../src/games/jass/schieber/search.ts';
import { declarer } from '../../src/games/jass/schieber/state.ts';
import { estimate } from '../../src/games/jass/search/estimates.ts';
import { levelNamed, percent } from './levels.ts';

/** For each of the two searches that price a convention. */
const DEALS = 256;

interface Tally {
  applied: number;
  followed: number;
  /** In points of lead. */
  cost: number;
}

/**
 * Has a level play itself, and watches each turn at which a convention rules out some legal cards.
 * One search names the best card, and if the level left that aside for the convention, a second one
 * measures the loss: the first would overrate the card that its own noise had favoured.
 */
export async function measureConventions(
  level: string,
  rounds: number,
  seed: number,
): Promise<void> {
  const player = await levelNamed(level);
  const random = seededRandom(seed);
  const tallies = new Map<string, Tally>();
  const tallyOf = (name: ConventionName, allowance: number): Tally => {
    const title = `${name} (limit ${allowance})`;
    const tally = tallies.get(title) ?? { applied: 0, followed: 0, cost: 0 };
    tallies.set(title, tally);
    return tally;
  };

  const watched: JassPlayer = async (view, prompt) => {
    const played = await player(view, prompt);
    const conventions = conventionsOf(view, declarer(view.round))
      .map((it) => ({ ...it, breaks: (move: unknown) => it.shunned.some((card) => card === move) }))
      .filter(({ breaks }) => prompt.moves.some(breaks) && !prompt.moves.every(breaks));
    for (const { name, allowance, breaks } of conventions) {
      const tally = tallyOf(name, allowance);
      tally.applied++;
      if (!breaks(played)) tally.followed++;
    }

    const followed = conventions.filter(({ breaks }) => !breaks(played));
    if (followed.length === 0) return played;
    const search = (moves: readonly unknown[]) =>
      estimate(runPlayouts, view, { moves, random }, { deals: DEALS });
    const { move: best } = itemAt(await search(prompt.moves), 0);
    const cause = followed.find(({ breaks }) => breaks(best));
    if (!cause) return played;
    for (const { move, payoff } of await search([best, played])) {
      tallyOf(cause.name, cause.allowance).cost += move === best ? payoff : -payoff;
    }
    return played;
  };

  const options = { ...KIT_RULES, rounds: 1, target: undefined };
  for (let round = 0; round < rounds; round++) {
    await playMatch(startMatch(jass, options), [watched, watched, watched, watched], {
      seed: seed + round,
    });
  }
  console.log(`${level}, ${rounds} rounds. The cost is in card points a team and 100 rounds.`);
  for (const [title, { applied, followed, cost }] of [...tallies].sort(([a], [b]) =>
    a.localeCompare(b),
  )) {
    // A card point is two of lead, and two teams bore the cost.
    const points = ((100 * cost) / 4 / rounds).toFixed(1);
    console.log(
      `${title}: applies ${applied} times, followed ${percent(followed / applied)}, costs ${points}`,
    );
  }
}
