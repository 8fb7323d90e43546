import { withDelta } from '../../core/delta.ts';
import type { Game, Turn } from '../../core/game.ts';
import type { Ending, SeenMove } from '../../server/tables/messages.ts';
import type { Step } from '../games/web-game.ts';

/** One position of an online game, as this page was told it. */
export interface Frame {
  readonly view: unknown;
  readonly turn: Turn;
  /** None unless this page's seat is to move. */
  readonly moves: readonly unknown[];
  /** What led here. The start has none. */
  readonly step: Step<unknown, unknown> | undefined;
  readonly seal: string | undefined;
  readonly ending: Ending | undefined;
}

export function frameAfter(game: Game, last: Frame | undefined, seen: SeenMove): Frame {
  const { turn, seal, ending } = seen;
  const view = withDelta(last?.view, seen.delta);
  const move = seen.move === undefined ? undefined : game.parseMove(seen.move);
  const step = last && { by: last.turn ?? 'chance', move, before: last.view, after: view };
  const moves = (seen.moves ?? []).map((written) => game.parseMove(written));
  return { view, turn, moves, step, seal, ending };
}

export function sealsOf(frames: readonly Frame[]): string[] {
  return frames.flatMap(({ seal }) => seal ?? []);
}
