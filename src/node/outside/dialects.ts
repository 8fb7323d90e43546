// The lines that Tapis and a bot's process exchange. docs/bots.md describes the public protocol.
import * as v from 'valibot';
import { InputError, valueOrError } from '../../core/errors.ts';
import type { Game, Prompt, Seat } from '../../core/game.ts';
import { SEED_RANGE } from '../../core/random.ts';
import type { Answer } from '../../core/rating/supervisor.ts';

/** Writes a question as a line, and parses the line that comes back. */
export interface Dialect {
  question(view: unknown, prompt: Prompt<unknown>, seat: Seat): string;
  answer(line: string, moves: readonly unknown[]): Answer;
}

/** The public protocol. */
export function programDialect(game: Game, options: unknown, milliseconds: number): Dialect {
  return {
    question(view, prompt, seat) {
      const moves = prompt.moves.map((move) => game.formatMove(move));
      return JSON.stringify({ game: game.name, options, seat, view, moves, milliseconds });
    },
    answer(sent, moves) {
      const exact = moves.find((legal) => game.formatMove(legal) === sent);
      if (exact !== undefined) return { sent, move: exact };
      const typed = sent
        .replace(/^(["'])(.*)\1$/, '$2')
        .trim()
        .replace(/\s+/g, ' ');
      const lower = typed.toLowerCase();
      const move = moves.find((legal) => game.formatMove(legal).toLowerCase() === lower);
      const parsed = move ?? valueOrError(() => game.parseMove(typed));
      return parsed instanceof InputError
        ? { sent, failure: 'unreadable' }
        : { sent, move: parsed };
    },
  };
}

/** The question to module-host.ts. It has the library's moves, and a seed for the bot's `random`. */
export interface ModuleQuestion {
  readonly view: unknown;
  readonly moves: readonly unknown[];
  readonly seed: number;
  readonly milliseconds: number;
}

const said = { sent: v.string(), log: v.optional(v.string()) };
const moduleAnswer = v.pipe(
  v.string(),
  v.parseJson(),
  v.union([
    v.object({ ...said, failure: v.picklist(['crash', 'unreadable']) }),
    v.object({ ...said, move: v.unknown() }),
  ]),
);

export function moduleDialect(milliseconds: number): Dialect {
  return {
    question(view, { moves, random }) {
      const question: ModuleQuestion = { view, moves, seed: random(SEED_RANGE), milliseconds };
      return JSON.stringify(question);
    },
    answer(sent) {
      // A line that is not the host's can come from a child process of the module.
      const { success, output } = v.safeParse(moduleAnswer, sent);
      return success ? output : { sent, failure: 'unreadable' };
    },
  };
}
