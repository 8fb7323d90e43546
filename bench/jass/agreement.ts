import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { parseCards } from '../../src/cards/notation.ts';
import { itemAt } from '../../src/core/errors.ts';
import { statesOf } from '../../src/core/match.ts';
import { seededRandom } from '../../src/core/random.ts';
import { type Split, shareInterval } from '../../src/core/statistics.ts';
import { callFromKit } from '../../src/games/jass/jass-kit/format.ts';
import { entriesOf, matchFromLog } from '../../src/games/jass/jass-kit/log.ts';
import { jass, legalMoves } from '../../src/games/jass/schieber/rules.ts';
import { viewOf } from '../../src/games/jass/schieber/situation.ts';
import { type JassMatch, seatToMove } from '../../src/games/jass/schieber/state.ts';
import { type Decision, reportConventions } from './conventions.ts';
import { levelNamed, percent } from './levels.ts';

function linesOf(bytes: Buffer): string[] {
  return bytes.toString().trim().split(/\r?\n/);
}

function loggedCalls(folder: string, count: number): Decision[] {
  const rows = linesOf(readFileSync(join(folder, 'jass-contracts.csv'))).slice(1, count + 1);
  return rows.map((row) => {
    const [hand = '', pushed, call] = row.split(',');
    const view = viewOf({ hand: parseCards(hand), pushed: pushed === '1' });
    return [view, callFromKit(Number(call))];
  });
}

/** The first rounds of the Swisslos data in `folder`. */
export function loggedRounds(folder: string, count: number): JassMatch[] {
  const log = gunzipSync(readFileSync(join(folder, 'jass-rounds.jsonl.gz')));
  return linesOf(log).slice(0, count).flatMap(entriesOf).map(matchFromLog);
}

/** By round, the cards that were played with a choice. */
function loggedCards(folder: string, count: number): Decision[][] {
  return loggedRounds(folder, count).map((match) =>
    statesOf(match).flatMap((state, index): Decision[] =>
      state.phase === 'playing' && jass.moves(state).length > 1
        ? [[jass.view(state, seatToMove(state)), match.moves[index]]]
        : [],
    ),
  );
}

/** `folder` holds the Swisslos data. `count` calls and as many cards are tried. */
export async function measureAgreement(
  folder: string,
  level: string,
  count: number,
): Promise<void> {
  const player = await levelNamed(level);
  const random = seededRandom(1);
  const calls = loggedCalls(folder, count);
  const rounds = loggedCards(folder, count);
  console.log(`The people, in ${rounds.length} rounds:`);
  reportConventions(rounds.flat());
  const groups = {
    "forehand's calls": calls.filter(([{ round }]) => !round.pushed),
    'calls after a push': calls.filter(([{ round }]) => round.pushed),
    // One card from each round, so that the decisions are independent of each other.
    'cards, where there was a choice': rounds.map((cards) => itemAt(cards, random(cards.length))),
  };
  for (const [name, decisions] of Object.entries(groups)) {
    const trials: Split[] = [];
    for (const [view, logged] of decisions) {
      const move = await player(view, { moves: legalMoves(view), random });
      trials.push(move === logged ? [1, 0] : [0, 1]);
    }
    const { share, low, high } = shareInterval(trials);
    console.log(
      `${name}: ${percent(share)} of ${trials.length} (${percent(low)} to ${percent(high)})`,
    );
  }
}
