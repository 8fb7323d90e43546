import type { Text } from '../../../core/text.ts';
import type { AnyScene, Controls } from '../../games/web-game.ts';
import type { Playback } from './playback.ts';
import type { TableClient } from './table-client.ts';

/** What a board is given. While a move waits for the server, it looks made and no seat is to move. */
export function boardPropsOf(
  client: TableClient,
  playback: Playback,
): AnyScene & { readonly controls: Controls<unknown> | undefined } {
  const { loaded, scene, seat } = playback;
  if (seat === undefined) return { ...scene, controls: undefined };
  const pending = client.pending.value;
  if (pending?.move === undefined || pending.position !== playback.position) {
    return { ...scene, controls: controlsOf(client, playback, playback.frame.moves) };
  }
  const view = loaded.preview?.(scene.view, loaded.game.parseMove(pending.move)) ?? scene.view;
  return { ...scene, view, turn: 'chance', controls: controlsOf(client, playback, []) };
}

/** What a seated person can do in the position on the table. The server has the last word. */
function controlsOf(
  client: TableClient,
  { loaded, frame, position, proceed, seat }: Playback,
  moves: readonly unknown[],
): Controls<unknown> {
  const own = client.joined.value?.roster.seats[seat ?? -1];
  const written = (move: unknown): string => loaded.game.formatMove(move);
  const legal = (move: unknown): boolean => moves.map(written).includes(written(move));
  return {
    moves,
    play: (move) => void (legal(move) && client.send({ position, move: written(move) })),
    refusal: (move): Text | undefined =>
      moves.length > 0 && !legal(move) ? loaded.refusal?.(frame.view, move) : undefined,
    proceed,
    undo: undefined,
    newGame: () => client.send({ position }),
    rematchAsked: client.pending.value !== undefined || own?.wantsRematch === true,
  };
}
