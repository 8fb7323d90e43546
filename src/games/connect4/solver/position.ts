// A position, with the bounds that are proven on its score. The kernel only answers whether a score
// reaches a given value, and the methods here choose which of these questions to ask.

import { BOOK_PLIES, loadBook } from './book.ts';
import type { Budget } from './budget.ts';
import type { Team } from './helpers.ts';
import { COLUMN_FULL, GAME_WON, type Kernel, OPEN, setPosition, type Workspace } from './kernel.ts';
import { centreFirst, isClassic, isSquare, type Moves, opposite, winScore } from './score.ts';
import { loadSquareBook } from './square-book.ts';

/** What a running solver searches with. */
export interface Searcher extends Workspace {
  readonly kernel: Kernel;
  readonly team: Team;
  readonly usesBook: boolean;
  /** The wide kernel, for estimates without the network. It starts at the first call. */
  estimator(): Promise<Kernel>;
}

/** What is to be proven: the result (win, draw or loss), or the exact score. */
export type Goal = 'result' | 'score';

/** What the search of 8x8 and 8x7 expects for the side to move in a position that is still open. */
export interface Outlook {
  /** The chance of a win minus the chance of a loss. */
  readonly estimate: number;
  /** The logarithm, in base 2, of the nodes that it would take to prove a win. */
  readonly winCost: number;
  /** The nodes that have been searched from this position. */
  readonly work: number;
}

/** A question about a quick win gets this many nodes. */
const QUICK_NODES = 10_000;
/** A probe this short is not worth a message to the helpers. */
const SOLO_NODES = 2000;

export class Position {
  readonly searcher: Searcher;
  readonly moves: Moves;
  /** The score is proven to lie from `low` to `high`. */
  low: number;
  high: number;
  isOver = false;

  private constructor(searcher: Searcher, moves: Moves) {
    this.searcher = searcher;
    this.moves = moves;
    this.low = opposite(winScore(searcher, moves.length + 1));
    this.high = winScore(searcher, moves.length);
  }

  /** The position after legal moves that do not end the game, with what the books say of it. */
  static async after(searcher: Searcher, moves: Moves): Promise<Position> {
    const position = new Position(searcher, moves);
    if (searcher.usesBook && isClassic(searcher) && moves.length <= BOOK_PLIES) {
      const score = (await loadBook()).get(moves);
      if (score !== undefined) position.low = position.high = score;
    } else if (searcher.usesBook && isSquare(searcher) && (await loadSquareBook()).isWon(moves)) {
      if (moves.length % 2 === 0) position.high = -1;
      else position.low = 1;
    }
    return position;
  }

  /** The column of the last move. */
  get column(): number {
    return this.moves.at(-1) ?? -1;
  }

  get emptyCells(): number {
    return this.searcher.width * this.searcher.height - this.moves.length;
  }

  get score(): number | undefined {
    return this.low === this.high ? this.low : undefined;
  }

  /** 1 for a win, 0 for a draw and -1 for a loss, once that is proven. */
  get result(): number | undefined {
    if (this.low > 0) return 1;
    return this.high < 0 ? -1 : this.score;
  }

  /** The position after each legal move, from the middle column outwards. */
  async children(): Promise<Position[]> {
    const { searcher, moves } = this;
    const children: Position[] = [];
    for (const column of centreFirst(searcher.width)) {
      setPosition(searcher.kernel, moves);
      const dropped = searcher.kernel.drop(column);
      if (dropped === COLUMN_FULL) continue;
      if (dropped === GAME_WON || this.emptyCells === 1) {
        const end = new Position(searcher, [...moves, column]);
        end.low = end.high = dropped === GAME_WON ? opposite(winScore(searcher, moves.length)) : 0;
        end.isOver = true;
        children.push(end);
      } else children.push(await Position.after(searcher, [...moves, column]));
    }
    return children;
  }

  /** Asks each of these questions that is still open, with `nodes` that no budget pays for. */
  ask(betas: readonly number[], nodes: number): void {
    const { kernel, team } = this.searcher;
    setPosition(kernel, this.moves);
    for (const beta of betas) {
      if (beta <= this.low || beta > this.high) continue;
      this.#learn(beta, kernel.probe(beta, nodes, team.round));
    }
  }

  /** Searches on all threads whether the score reaches `beta`. Undefined if the budget ends first. */
  async probe(beta: number, budget: Budget): Promise<boolean | undefined> {
    if (budget.due && !(await budget.renew())) return undefined;
    const { kernel, team } = this.searcher;
    setPosition(kernel, this.moves);
    let answer = this.#searchSlice(beta, budget, SOLO_NODES);
    if (answer !== OPEN) return answer >= beta;
    team.start(this.moves, beta);
    try {
      while (answer === OPEN && (await budget.renew())) {
        // During the wait, another call may have given the kernel another position.
        setPosition(kernel, this.moves);
        answer = this.#searchSlice(beta, budget, Infinity);
      }
      return answer === OPEN ? undefined : answer >= beta;
    } finally {
      team.halt();
    }
  }

  /** The same as `probe`, but without a search if the bounds already tell. */
  async reaches(beta: number, budget: Budget): Promise<boolean | undefined> {
    return beta <= this.low || beta > this.high ? beta <= this.low : this.probe(beta, budget);
  }

  /**
   * Looks for a quick win or loss, until a question takes more than a short search. A question far
   * from zero looks only a few moves ahead, so the bounds are moved in from their far end.
   */
  async findQuickEnd(budget: Budget, questions = Infinity): Promise<void> {
    setPosition(this.searcher.kernel, this.moves);
    for (let asked = 0; asked < questions && this.low < this.high; asked++) {
      if (budget.due) {
        if (!(await budget.renew())) return;
        setPosition(this.searcher.kernel, this.moves);
      }
      const { low, high } = this;
      const beta = high >= -low ? Math.max(high - 1, low + 1) : Math.min(low + 2, high);
      if (this.#searchSlice(beta, budget, QUICK_NODES) === OPEN) return;
    }
  }

  /**
   * Searches until the goal is proven or the budget ends. The score of a long game is probably near
   * zero, so the questions start there, on the side that the network expects.
   */
  async narrow(goal: Goal, budget: Budget): Promise<void> {
    const first = this.searcher.usesNetwork && (this.outlook()?.estimate ?? 0) < 0 ? 0 : 1;
    while (this[goal] === undefined) {
      const beta = Math.max(this.low + 1, Math.min(this.high, first));
      if ((await this.probe(beta, budget)) === undefined) return;
    }
  }

  /** Proves the result or the score, and returns it. Undefined if the budget ends first. */
  async solve(goal: Goal, budget: Budget): Promise<number | undefined> {
    if (this[goal] === undefined) await this.findQuickEnd(budget);
    if (this[goal] === undefined) await this.narrow(goal, budget);
    return this[goal];
  }

  /** Undefined if the result takes no search. `networkOnly` leaves out what the search has found. */
  outlook(networkOnly = false): Outlook | undefined {
    const { kernel, memory } = this.searcher;
    setPosition(kernel, this.moves);
    const address = kernel.outlook(networkOnly);
    if (address === 0) return undefined;
    const figures = new Float32Array(memory.buffer, address, 5);
    const [winOdds = 0, lossOdds = 0, winCost = 0, , work = 0] = figures;
    const chance = (odds: number): number => 1 / (1 + 2 ** -odds);
    // Browsers differ in the last digit of a power, and a review must be the same in all of them.
    return { estimate: Math.fround(chance(winOdds) - chance(lossOdds)), winCost, work };
  }

  /** Runs one slice of a probe, on the position that the kernel holds. */
  #searchSlice(beta: number, budget: Budget, mostNodes: number): number {
    const { kernel, team } = this.searcher;
    const before = kernel.nodeCount();
    const answer = kernel.probe(beta, Math.min(mostNodes, budget.slice()), team.round);
    budget.spend(kernel.nodeCount() - before);
    this.#learn(beta, answer);
    return answer;
  }

  #learn(beta: number, answer: number): void {
    if (answer === OPEN) return;
    if (answer >= beta) this.low = Math.max(this.low, answer);
    else this.high = Math.min(this.high, answer);
  }
}
