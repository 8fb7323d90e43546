import { itemAt } from '../../core/errors.ts';
import { pick, type Random } from '../../core/random.ts';
import type { Connect4Player } from './bots.ts';
import type { Connect4Move } from './rules.ts';
import { type ColumnValue, createSolver, type Limits, ranked } from './solver/index.ts';
import { isClassic, isSquare, type Moves } from './solver/score.ts';
import { loadSquareBook, type SquareBook } from './solver/square-book.ts';
import { keepSolver, type SolverSource, sharedSolver } from './solvers.ts';

/** `hard` counts positions rather than time, so it is as strong on a phone and repeats with a seed. */
const HARD_NODES = 60_000;
const BEST_MILLISECONDS = 850;
/** Once `best` knows the result, it spends this long on finding the quickest win or slowest loss. */
const POLISH_MILLISECONDS = 150;
/** When it is lost on 7x6, it spends this long on finding the move that is hardest to answer. */
const TRAP_MILLISECONDS = 250;
/** Estimates this close count as equal, which keeps games from repeating. */
const SLACK = 0.01;

type Values = readonly (ColumnValue | null)[];

function oneOfTheBest(values: Values, random: Random): Connect4Move {
  const columns = ranked(values);
  const { rank, result } = itemAt(columns, 0);
  const equal = columns.filter((it) => it.rank >= rank - SLACK && it.result === result);
  return pick(equal, random).column;
}

/** Whether the second player, who is to move, has followed the 8x8 book to its end. */
function hasFollowedBook(book: SquareBook, played: Moves): boolean {
  for (let discs = 1; discs < played.length && played.length % 2 === 1; discs += 2) {
    const moves = played.slice(0, discs);
    if (book.get(moves) === undefined) return book.isWon(moves);
  }
  return false;
}

/**
 * Plays from the book, or a proven win if it finds one in time, and otherwise what looks best. Once
 * it has had a proven win, it takes as long as it needs to keep it, unless it is given a time limit.
 */
function searcher(solverFor: SolverSource): Connect4Player {
  return async ({ board, played }, { random, signal, milliseconds }) => {
    const solver = solverFor(board);
    const deadline = performance.now() + Math.min(BEST_MILLISECONDS, milliseconds ?? Infinity);
    const within = (most: number): Limits => ({
      milliseconds: Math.min(most, deadline - performance.now()),
      signal,
    });
    const book = isSquare(board) ? await loadSquareBook() : undefined;
    const reply = book?.get(played);
    if (reply !== undefined) return reply;

    /** Whether the position is known to be won, though the search has not found the move yet. */
    async function missesWin(values: Values): Promise<boolean> {
      const columns = ranked(values);
      if (columns[0]?.result === 1 || played.length === 0) return false;
      if ((await solver.result(played.slice(0, -1), { nodes: 0 })) === -1) return true;
      // After a reload the table is empty, and a person may have played the moves since the book.
      const looksWon = columns.some(({ result, worth }) => result === undefined && worth > 0);
      return looksWon && book !== undefined && hasFollowedBook(book, played);
    }

    let values = await solver.survey(played, within(Infinity), 'win');
    while (milliseconds === undefined && (await missesWin(values))) {
      values = await solver.survey(played, { milliseconds: BEST_MILLISECONDS, signal }, 'win');
    }
    const known = ranked(values)[0]?.result !== undefined;
    const perfect = known && (await solver.bestColumns(played, within(POLISH_MILLISECONDS)));
    return perfect ? pick(perfect, random) : oneOfTheBest(values, random);
  };
}

/** Takes the quickest win, or else a draw, or else the slowest loss, and varies among equal moves. */
function perfectPlayer(solverFor: SolverSource): Connect4Player {
  return async ({ board, played }, { moves, random, signal }) => {
    const solver = solverFor(board);
    // Without a limit, neither call can come back without an answer.
    const columns = (await solver.bestColumns(played, { signal })) ?? moves;
    const lost = ((await solver.score(played, { signal })) ?? 0) < 0;
    if (!lost || columns.length === 1) return pick(columns, random);

    // Among equally slow losses, it takes one that leaves the opponent the fewest winning answers.
    const answers: number[] = [];
    for (const column of columns) {
      const limits = { milliseconds: TRAP_MILLISECONDS / columns.length, signal };
      const scores = await solver.columns([...played, column], limits);
      answers.push(scores?.filter((score) => score !== null && score > 0).length ?? Infinity);
    }
    const traps = columns.filter((_, index) => answers[index] === Math.min(...answers));
    return pick(traps, random);
  };
}

/** The `best` level. On 7x6 it plays perfectly, unless it is given a time limit. */
export function bestPlayer(solverFor: SolverSource): Connect4Player {
  return (state, prompt) => {
    if (prompt.moves.length === 1) return itemAt(prompt.moves, 0);
    const isPerfect = isClassic(state.board) && prompt.milliseconds === undefined;
    return (isPerfect ? perfectPlayer : searcher)(solverFor)(state, prompt);
  };
}

export const best = bestPlayer(sharedSolver);

const unbooked = keepSolver((size) => createSolver({ ...size, book: false }));

/** The `hard` level. It uses neither book nor network, so it can be outplayed in the opening. */
export const hard: Connect4Player = async ({ board, played }, { random, signal }) =>
  oneOfTheBest(await unbooked(board).estimate(played, { nodes: HARD_NODES, signal }), random);
