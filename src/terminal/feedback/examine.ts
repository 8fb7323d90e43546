// Goes through a sample of one bot's games, and counts its mistakes by kind.
import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { seededRandom, shuffle } from '../../core/random.ts';
import { shareOf } from '../../core/rating/encounter.ts';
import type { Format } from '../../core/rating/format.ts';
import { fromRecord } from '../../core/record.ts';
import { playerName } from '../../core/words.ts';
import type { Diagram, Mistake, MistakeFinder } from '../../games/mistake-finder.ts';
import type { Results } from '../tournament/results.ts';

/** The most games that are opened for one bot. */
export const MAX_GAMES = 400;
/** The number of lost games that are kept as examples. */
const KEPT_LOSSES = 3;
/** The number of kinds of mistake that are kept. More would bury the most frequent one. */
const KEPT_KINDS = 3;

export interface FrequentMistake {
  /** In how many of the examined losses or decisions it occurs. */
  readonly count: number;
  readonly example: Mistake;
  /** The example's game, up to the mistake. */
  readonly position: Match;
}

interface Loss {
  readonly match: Match;
  /** The bot's first seat. */
  readonly seat: Seat;
  /** The other player, unless the bot played alone. */
  readonly opponent: number | undefined;
}

export interface Findings {
  readonly finder: MistakeFinder;
  /** How many losses or decisions were examined, depending on the finder. */
  readonly examined: number;
  /** The most frequent kinds, in order. */
  readonly mistakes: readonly FrequentMistake[];
  /** A few of its lost games. */
  readonly losses: readonly Loss[];
}

/** Whether a seat's side did worse than the other side or, alone at a casino, lost chips. */
function isLost(match: Match, format: Format, seat: Seat): boolean {
  const [own = 0, other = 0] = [seat, seat + 1].map((side) => {
    const [part, whole] = shareOf(match, format, side % 2);
    return whole > 0 ? part / whole : 0;
  });
  if (!format.measure) return own < 0.5;
  return format.measure.lowestWins ? own > other : own < other;
}

/** The same games always give the same findings, however fast the machine is. */
export async function examine(
  finder: MistakeFinder,
  { game, format, kept }: Pick<Results, 'game' | 'format' | 'kept'>,
  player: number,
): Promise<Findings> {
  const random = seededRandom(0);
  const own = kept.filter(({ seats }) => seats.includes(player));
  const byLosses = finder.examines === 'losses';
  const byKind = new Map<string, FrequentMistake>();
  // Keyed by their moves, since two simple opponents often play the very same game.
  const losses = new Map<string, Loss>();
  let examined = 0;

  // The games are shuffled, so that the sample has many opponents and many deals.
  for (const { seats, read } of shuffle(own, random).slice(0, MAX_GAMES)) {
    if (examined >= finder.limit && losses.size >= KEPT_LOSSES) break;
    const [match, seat] = [fromRecord(game, read()), seats.indexOf(player)];
    const opponent = seats.find((it) => it !== player);
    const key = `${seat} ${match.moves.map((move) => game.formatMove(move))}`;
    if (isLost(match, format, seat)) losses.set(key, { match, seat, opponent });
    else if (byLosses) continue;
    if (examined >= finder.limit) continue;
    if (byLosses) examined++;

    const inThisGame = new Set<string>();
    for (const [index, state] of statesOf(match).entries()) {
      if (!byLosses && examined >= finder.limit) break;
      const turn = game.turn(state);
      if (index < (match.setupMoves ?? 0) || typeof turn !== 'number' || seats[turn] !== player)
        continue;
      const [view, moves] = [game.view(state, turn), game.moves(state)];
      if (moves.length < 2 || finder.canJudge?.(view) === false) continue;
      if (!byLosses) examined++;
      const example = await finder.judge(view, itemAt(match.moves, index), { moves, random });
      if (!example) continue;
      const kind = example.kind.en;
      const earlier = byKind.get(kind);
      const count = (earlier?.count ?? 0) + (byLosses && inThisGame.has(kind) ? 0 : 1);
      const position = { ...match, moves: match.moves.slice(0, index), state };
      const keepsExample = earlier && earlier.example.clarity >= example.clarity;
      byKind.set(kind, keepsExample ? { ...earlier, count } : { count, example, position });
      inThisGame.add(kind);
    }
  }
  const mistakes = [...byKind.values()].sort((a, b) => b.count - a.count).slice(0, KEPT_KINDS);
  return { finder, examined, mistakes, losses: [...losses.values()].slice(0, KEPT_LOSSES) };
}

/** The last position of a match as `seat` sees it, by default the seat to move. */
export function diagramOf(
  finder: MistakeFinder,
  { game, state, players }: Match,
  seat: Seat = Number(game.turn(state)),
): Diagram {
  const names = players.map((_, other) => playerName(players, other));
  return finder.diagram(game.view(state, seat), seat, names);
}
