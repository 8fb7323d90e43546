import { itemAt } from '../../src/core/errors.ts';
import { playMatch, startMatch } from '../../src/core/match.ts';
import { seededRandom } from '../../src/core/random.ts';
import { sum } from '../../src/core/statistics.ts';
import { breaks, type Convention, conventionsOf } from '../../src/games/jass/bots/conventions.ts';
import { KIT_RULES } from '../../src/games/jass/jass-kit/format.ts';
import type { JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { jass, legalMoves } from '../../src/games/jass/schieber/rules.ts';
import { runPlayouts } from '../../src/games/jass/schieber/search.ts';
import { declarer, type JassMove, type JassView } from '../../src/games/jass/schieber/state.ts';
import { estimate } from '../../src/games/jass/search/estimates.ts';
import { levelNamed, percent } from './levels.ts';

export type Decision = readonly [view: JassView, made: JassMove | undefined];

/** For each of the two searches that price a convention. */
const DEALS = 256;

/** The conventions that rule out some of the legal cards, each with a title that tells it apart. */
export function conventionsAt(view: JassView): (Convention & { title: string })[] {
  const moves = legalMoves(view);
  return conventionsOf(view, declarer(view.round))
    .filter(
      (it) => moves.some((move) => breaks(move, it)) && !moves.every((move) => breaks(move, it)),
    )
    .map((it) => ({ ...it, title: `${it.name} (limit ${it.allowance})` }));
}

/** Prints how often the moves made kept each convention, and what else `more` has to say of it. */
export function reportConventions(
  decisions: readonly Decision[],
  more: (title: string) => string = () => '',
): void {
  const turns = decisions.flatMap(([view, move]) =>
    conventionsAt(view).map((it) => ({ title: it.title, kept: !breaks(move, it) })),
  );
  for (const title of [...new Set(turns.map((it) => it.title))].sort()) {
    const applied = turns.filter((it) => it.title === title);
    const kept = percent(applied.filter((it) => it.kept).length / applied.length);
    console.log(`  ${title}: followed in ${kept} of ${applied.length} turns${more(title)}`);
  }
}

/**
 * Has a level play itself. Where it keeps a convention, one search names the best card. If that one
 * breaks it, a second search measures the loss: the first would overrate the card that its own noise
 * had favoured.
 */
export async function measureConventions(
  level: string,
  rounds: number,
  seed: number,
): Promise<void> {
  const player = await levelNamed(level);
  const random = seededRandom(seed);
  const decisions: Decision[] = [];
  const lostLead = new Map<string, number>();

  const watched: JassPlayer = async (view, prompt) => {
    const played = await player(view, prompt);
    decisions.push([view, played]);
    const kept = conventionsAt(view).filter((it) => !breaks(played, it));
    if (kept.length === 0) return played;
    const search = (moves: readonly JassMove[]) =>
      estimate(runPlayouts, view, { moves, random }, { deals: DEALS });
    const { move: best } = itemAt(await search(prompt.moves), 0);
    const cause = kept.find((it) => breaks(best, it));
    if (!cause) return played;
    const loss = sum(
      (await search([best, played])).map(({ move, payoff }) => (move === best ? payoff : -payoff)),
    );
    lostLead.set(cause.title, (lostLead.get(cause.title) ?? 0) + loss);
    return played;
  };

  const start = startMatch(jass, { ...KIT_RULES, rounds: 1, target: undefined });
  for (let round = 0; round < rounds; round++) {
    await playMatch(start, [watched, watched, watched, watched], { seed: seed + round });
  }
  console.log(`${level} in ${rounds} rounds, with the cost in card points a team and 100 rounds:`);
  // A card point is two of lead, and two teams bore the cost.
  const cost = (title: string): number => (100 * (lostLead.get(title) ?? 0)) / 4 / rounds;
  reportConventions(decisions, (title) => `, at a cost of ${cost(title).toFixed(1)}`);
}
