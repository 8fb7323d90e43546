import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { arena } from '../../src/core/arena.ts';
import { InputError, itemAt } from '../../src/core/errors.ts';
import { pause } from '../../src/core/kernels.ts';
import { emptyStats, faultCount } from '../../src/core/rating/faults.ts';
import { supervise } from '../../src/core/rating/supervisor.ts';
import { shareInterval, sum } from '../../src/core/statistics.ts';
import { KIT_RULES } from '../../src/games/jass/jass-kit/format.ts';
import { ROUND_POINTS } from '../../src/games/jass/points.ts';
import type { JassPlayer } from '../../src/games/jass/schieber/levels.ts';
import { jass } from '../../src/games/jass/schieber/rules.ts';
import { remoteBotAt } from '../../src/terminal/games/jass/jass-kit/client.ts';
import { cpuMilliseconds, levelNamed, percent } from './levels.ts';

const TIMEOUT = 30_000;

/** What a player used and did wrong in one pair of rounds. */
interface Effort {
  /** Moves that left a choice, and the time that they took. */
  decisions: number;
  milliseconds: number;
  /** Of this process's processors, so next to none for a player at a URL. */
  cpu: number;
  /** Moves of a player at a URL that were late, illegal or garbled, and were played at random. */
  failures: number;
}

/** One line of the log: two games on the same deals, with the seats swapped. */
interface Pair {
  readonly players: readonly string[];
  readonly seed: number;
  /** The rounds of both games together, and the card points that the first player took in them. */
  readonly rounds: number;
  readonly points: number;
  readonly efforts: readonly Effort[];
}

/** Gives a player that adds what it does to an `Effort`. */
async function contestant(name: string, threads?: number): Promise<(into: Effort) => JassPlayer> {
  const remote = name.includes('://') ? remoteBotAt(name, TIMEOUT / 1000) : undefined;
  await remote?.greet();
  const stats = emptyStats();
  // jass-kit's request takes the seat from the view.
  const player = remote
    ? supervise(jass, remote, { seat: 0, milliseconds: TIMEOUT, stats })
    : await levelNamed(name, threads);
  const failures = (): number => faultCount(stats);
  return (effort) => async (view, prompt) => {
    const [started, used, failed] = [performance.now(), cpuMilliseconds(), failures()];
    const move = await player(view, prompt);
    effort.failures += failures() - failed;
    if (prompt.moves.length > 1) {
      effort.decisions++;
      effort.milliseconds += performance.now() - started;
      effort.cpu += cpuMilliseconds() - used;
    }
    return move;
  };
}

/** The pairs in a log, which must all be between `names`, if those are given. */
function readLog(log: string, names?: readonly string[]): Pair[] {
  const lines = existsSync(log) ? readFileSync(log, 'utf8').split('\n').filter(Boolean) : [];
  const pairs = lines.map((line): Pair => JSON.parse(line));
  const other = names && pairs.find(({ players }) => players.join() !== names.join());
  if (other) throw new InputError(`${log} is the log of ${other.players.join(' against ')}`);
  return pairs;
}

/** Joins the logs of one match. */
export function reportMatch(logs: readonly string[]): void {
  const empty = logs.find((log) => readLog(log).length === 0);
  if (empty) throw new InputError(`${empty} holds no rounds`);
  const { players } = itemAt(readLog(itemAt(logs, 0)), 0);
  const pairs = logs.flatMap((log) => readLog(log, players));
  if (new Set(pairs.map(({ seed }) => seed)).size < pairs.length) {
    throw new InputError('the logs share some deals: start each part from a seed of its own');
  }
  report(players, pairs);
}

function roundsIn(pairs: readonly Pair[]): number {
  return sum(pairs.map(({ rounds }) => rounds));
}

function report(names: readonly string[], pairs: readonly Pair[]): void {
  const { share, low, high } = shareInterval(
    pairs.map(({ points, rounds }) => [points, rounds * ROUND_POINTS - points]),
  );
  const interval = `95 % interval ${percent(low)} to ${percent(high)}`;
  console.log(
    `${names.join(' against ')}: ${percent(share)} in ${roundsIn(pairs)} rounds (${interval})`,
  );
  for (const [side, name] of names.entries()) {
    const total = (key: keyof Effort): number =>
      sum(pairs.map((it) => it.efforts[side]?.[key] ?? 0));
    const each = (key: keyof Effort): string => (total(key) / total('decisions')).toFixed(1);
    const time = `${each('milliseconds')} ms a decision (${each('cpu')} of processor time)`;
    console.log(`  ${name}: ${time}, ${total('failures')} failed moves`);
  }
}

interface MatchSettings {
  readonly log: string;
  readonly rounds: number;
  /** The rounds of one game. From the second on, a player can learn from the earlier ones. */
  readonly length: number;
  /** That of the first pair's deal. Each later pair takes the next. */
  readonly seed: number;
  readonly threads: number | undefined;
}

/** Plays on under jass-kit's rules until the log holds `rounds`, or until Ctrl-C. */
export async function playMatch(
  names: readonly [string, string],
  { log, rounds, length, seed: first, threads }: MatchSettings,
): Promise<void> {
  const pairs = readLog(log, names);
  if (roundsIn(pairs) >= rounds) return report(names, pairs);
  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop.abort());
  const [a, b] = [await contestant(names[0], threads), await contestant(names[1], threads)];
  const game: typeof jass = {
    ...jass,
    rating: (given) => ({
      options: { ...given, rounds: length, target: undefined },
      points: ({ history }) =>
        [0, 1].map((team) => sum(history.map(({ tallies }) => itemAt(tallies, team).tricks))),
    }),
  };
  const fresh = (): Effort => ({ decisions: 0, milliseconds: 0, cpu: 0, failures: 0 });
  while (roundsIn(pairs) < rounds) {
    const efforts = [fresh(), fresh()] as const;
    const seed = (pairs.at(-1)?.seed ?? first - 1) + 1;
    const settings = { games: 2, seed, options: KIT_RULES };
    const { share } = await arena(game, a(efforts[0]), b(efforts[1]), settings);
    await pause();
    // The signal may have stopped a peer too, whose moves were then played at random.
    if (stop.signal.aborted) break;
    const points = Math.round(share * 2 * length * ROUND_POINTS);
    const pair = { players: names, seed, rounds: 2 * length, points, efforts };
    appendFileSync(log, `${JSON.stringify(pair)}\n`);
    pairs.push(pair);
  }
  report(names, pairs);
}
