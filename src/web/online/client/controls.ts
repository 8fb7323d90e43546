import type { Text } from '../../../core/text.ts';
import type { Controls } from '../../games/web-game.ts';
import type { Frame, Playback } from './playback.ts';
import type { TableClient } from './table-client.ts';

/** The positions whose move is on its way. The server would refuse a second; this spares it that. */
const answered = new WeakSet<Frame>();

/** What a seated person can do in the position on the table. The server has the last word. */
export function controlsOf(client: TableClient, playback: Playback): Controls<unknown> {
  const { loaded, frame, snapshot, shown, proceed } = playback;
  const position = snapshot.position + shown.value;
  const written = (move: unknown): string => loaded.game.formatMove(move);
  const legal = (move: unknown): boolean => frame.moves.map(written).includes(written(move));

  async function send(move: unknown): Promise<void> {
    answered.add(frame);
    const stored = await client.ask({ kind: 'move', position, move: written(move) });
    if (!stored) answered.delete(frame);
  }

  return {
    moves: frame.moves,
    play: (move) => void (legal(move) && !answered.has(frame) && send(move)),
    refusal: (move): Text | undefined =>
      frame.moves.length > 0 && !legal(move) ? loaded.refusal?.(frame.view, move) : undefined,
    proceed,
    undo: undefined,
    newGame: () => void client.ask({ kind: 'again' }),
  };
}
