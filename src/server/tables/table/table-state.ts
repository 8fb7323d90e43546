import type { Game, Seat, Turn } from '../../../core/game.ts';
import type { Participant } from '../../../core/match.ts';
import { type DescribedGame, describeGame } from '../../../games/catalog.ts';
import type { GameChoice } from '../messages.ts';
import {
  type GameEntry,
  LOG_VERSION,
  type MoveEntry,
  type PlayEntry,
  type SeatedPerson,
  type Seating,
} from './log-entries.ts';

/** The state is kept after every this many moves, so that any earlier one is quick to compute. */
const CHECKPOINT_STEP = 64;
const MAX_SCORES = 24;

/** A table's current game and seating, built from the last `game` entry and those after it. */
export class TableState {
  readonly description: DescribedGame;
  readonly game: Game;
  readonly header: GameEntry;
  /** The header's index in the log. */
  readonly firstIndex: number;
  readonly options: unknown;
  readonly moves: MoveEntry[] = [];
  /** For each seat, the indices of the moves that a bot made there. */
  readonly botMoves: readonly number[][];
  seating: Seating;
  state: unknown;
  /** The number of entries in the log, including those of earlier games. */
  length: number;
  readonly #checkpoints: unknown[];
  /** The last move that `check` accepted, so that `apply` need not play it a second time. */
  #checked: { readonly move: string; readonly after: unknown } | undefined;

  static async from(header: GameEntry, index: number): Promise<TableState> {
    return new TableState(await describeGame(header.game), header, index);
  }

  private constructor(description: DescribedGame, header: GameEntry, index: number) {
    this.description = description;
    this.game = description.game;
    this.header = header;
    this.firstIndex = index;
    this.length = index + 1;
    this.options = this.game.options(header.options);
    this.seating = header.seating;
    this.botMoves = header.seating.seats.map(() => []);
    this.state = this.game.start(this.options as object);
    this.#checkpoints = [this.state];
  }

  /** Counts the moves of all the table's games, so that no position occurs twice. */
  get position(): number {
    return this.header.position + this.moves.length;
  }

  get turn(): Turn | 'waiting' {
    return this.seating.started ? this.game.turn(this.state) : 'waiting';
  }

  get isOver(): boolean {
    return this.turn === undefined;
  }

  /** The people who have a seat, in the order of their seats. */
  get people(): SeatedPerson[] {
    return this.seating.seats.filter((holder) => holder?.kind === 'human');
  }

  /** The seats as a record has them, with `null` for a free one. */
  get players(): (Participant | null)[] {
    return this.seating.seats.map((holder) => {
      if (holder?.kind !== 'human') return holder && { kind: 'bot', level: this.header.level };
      return holder.name ? { kind: 'human', name: holder.name } : { kind: 'human' };
    });
  }

  /** The running score, which includes this game once it is over. The latest players come first. */
  get scores(): Seating['scores'] {
    const { scores } = this.seating;
    const outcome = this.isOver && this.game.outcome(this.state);
    if (!outcome) return scores;
    const updated = this.people.map(({ person, name }) => {
      const { won = 0, played = 0 } = scores.find((score) => score.person === person) ?? {};
      const hasWon = outcome.winners.some((seat) => seat === this.seatOf(person));
      return { person, name, won: won + Number(hasWon), played: played + 1 };
    });
    const others = scores.filter(({ person }) => this.seatOf(person) === undefined);
    return [...updated, ...others].slice(0, MAX_SCORES);
  }

  /** How many moves a snapshot leaves out. It keeps at least 64, which include the current deal. */
  get snapshotStart(): number {
    return Math.max(Math.floor(this.moves.length / CHECKPOINT_STEP) - 1, 0) * CHECKPOINT_STEP;
  }

  seatOf(person: string): Seat | undefined {
    const seat = this.seating.seats.findIndex((it) => it?.kind === 'human' && it.person === person);
    return seat < 0 ? undefined : seat;
  }

  personAt(seat: Turn | 'waiting'): SeatedPerson | undefined {
    const holder = typeof seat === 'number' ? this.seating.seats[seat] : undefined;
    return holder?.kind === 'human' ? holder : undefined;
  }

  /** Returns a move as the log writes it. Throws if the rules forbid it now. */
  check(move: unknown): string {
    this.#checked = { after: this.game.play(this.state, move), move: this.game.formatMove(move) };
    return this.#checked.move;
  }

  apply(entry: PlayEntry): void {
    if (entry.kind === 'seating') this.seating = entry.seating;
    else {
      const mover = this.game.turn(this.state);
      const isChecked = this.#checked?.move === entry.move;
      this.state = isChecked ? this.#checked?.after : this.play(this.state, entry.move);
      this.#checked = undefined;
      if (entry.bot && typeof mover === 'number') this.botMoves[mover]?.push(this.moves.length);
      if (this.moves.push(entry) % CHECKPOINT_STEP === 0) this.#checkpoints.push(this.state);
    }
    this.length++;
  }

  stateAfter(count: number): unknown {
    const checkpoint = Math.floor(count / CHECKPOINT_STEP);
    const moves = this.moves.slice(checkpoint * CHECKPOINT_STEP, count);
    return moves.reduce((state, { move }) => this.play(state, move), this.#checkpoints[checkpoint]);
  }

  play(state: unknown, move: string): unknown {
    try {
      return this.game.play(state, this.game.parseMove(move));
    } catch {
      // The rules' own message could name a hidden card.
      throw new Error('a move in the log breaks the rules');
    }
  }

  /** The entry that begins the table's next game, or replaces one that has not started. */
  nextGame(choice: GameChoice, seats: Seating['seats'], started: boolean): GameEntry {
    const finished = {
      from: this.firstIndex,
      to: this.length,
      position: this.header.position,
      people: this.people.map(({ person }) => person),
    };
    const cleared = seats.map((holder) =>
      holder?.kind === 'human' ? seatedPerson(holder.person, holder.name) : holder,
    );
    return {
      ...gameEntry(choice, { ...this.seating, started, seats: cleared, scores: this.scores }),
      position: this.position,
      previous: this.isOver ? finished : this.header.previous,
    };
  }

  /** Everyone moves up one seat, so that the next player starts and partners stay together. */
  rematch(): GameEntry {
    const { seats } = this.seating;
    return this.nextGame(this.header, [...seats.slice(1), ...seats.slice(0, 1)], true);
  }
}

export function seatedPerson(person: string, name: string): SeatedPerson {
  return { kind: 'human', person, name };
}

export function withBots(seats: Seating['seats']): Seating['seats'] {
  return seats.map((holder) => holder ?? { kind: 'bot' });
}

function gameEntry({ game, options, level }: GameChoice, seating: Seating): GameEntry {
  return { kind: 'game', version: LOG_VERSION, game, options, level, position: 0, seating };
}

/** The first entry of a log. The host has the first seat. */
export function openingEntry(choice: GameChoice, seatCount: number, host: SeatedPerson): GameEntry {
  const seats = Array.from({ length: seatCount }, (_, seat) => (seat === 0 ? host : null));
  return gameEntry(choice, { host: host.person, started: false, seats, scores: [] });
}
