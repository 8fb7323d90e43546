// Lets a user's bot take the computer's seats, when it is named with `--level`.
import type { Side } from '../../core/rating/encounter.ts';
import { faultCount } from '../../core/rating/faults.ts';
import { DEFAULT_TIMEOUT } from '../cli/common-fields.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { linesIn } from '../io/lines.ts';
import { warn } from '../io/output.ts';
import type { Opponent } from '../session/session.ts';
import { checkTyped } from './check.ts';
import { faultReport, showLog } from './faults.ts';
import { participantOf, seatPlayer } from './players.ts';

const milliseconds = 1000 * DEFAULT_TIMEOUT;
/** How many characters of a log are held back until the full screen closes. */
const KEPT_LOG = 20_000;

export async function outsideOpponent(typed: string, loaded: LoadedGame): Promise<Opponent> {
  const player = await checkTyped(typed, { loaded, options: loaded.game.options(), milliseconds });
  return {
    participant: participantOf(player),
    options: player.options,
    async during({ options, language, fullScreen }, play) {
      const setting = { loaded, options, milliseconds };
      let heldLog = '';
      const { side, stats, close } = await seatPlayer(player, setting, (text) => {
        if (fullScreen && process.stderr.isTTY) heldLog = (heldLog + text).slice(-KEPT_LOG);
        else showLog(player.name, text);
      });
      let reported = 0;
      function reportFaults(): void {
        if (faultCount(stats) === reported) return;
        const news = reported > 0 ? { ...stats, firstFault: undefined } : stats;
        warn(linesIn(language, faultReport(player, news, setting)).join('\n'));
        reported = faultCount(stats);
      }
      // The first fault is explained at once, unless that would disturb the full screen.
      const watched: Side = (seat) => async (view, prompt) => {
        const move = await side(seat)(view, prompt);
        if (reported === 0 && !fullScreen) reportFaults();
        return move;
      };
      try {
        await play(watched);
      } finally {
        await close();
        showLog(player.name, heldLog);
        reportFaults();
      }
    },
  };
}
