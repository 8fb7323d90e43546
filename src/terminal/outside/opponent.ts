// An outside player as the `--level` of a game at this terminal.
import { itemAt } from '../../core/errors.ts';
import type { Side } from '../../core/rating/encounter.ts';
import { faultCount } from '../../core/rating/supervisor.ts';
import { DEFAULT_TIMEOUT } from '../cli/common-fields.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { warn } from '../io/output.ts';
import type { Opponent } from '../session/session.ts';
import { conductLines } from './conduct.ts';
import { checkTyped, participantOf, seatPlayer } from './players.ts';

const milliseconds = 1000 * DEFAULT_TIMEOUT;

export async function outsideOpponent(typed: string, loaded: LoadedGame): Promise<Opponent> {
  const player = itemAt(await checkTyped([typed], loaded, milliseconds), 0);
  return {
    participant: participantOf(player),
    options: player.options,
    async during({ options, language, fullScreen }, play) {
      const setting = { loaded, options, milliseconds };
      const { side, conduct, close } = await seatPlayer(player, setting);
      let told = 0;
      function tell(): void {
        if (!conduct || faultCount(conduct) === told) return;
        const news = told > 0 ? { ...conduct, first: undefined } : conduct;
        warn(conductLines(player, news, setting, language).join('\n'));
        told = faultCount(conduct);
      }
      // A dialogue has room for the first fault at once.
      const watched: Side = (seat) => async (view, prompt) => {
        const move = await side(seat)(view, prompt);
        if (told === 0 && !fullScreen) tell();
        return move;
      };
      try {
        await play(watched);
      } finally {
        await close?.();
        tell();
      }
    },
  };
}
