import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { type Language, type Text, text } from '../../core/text.ts';
import { openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import type { LoadedGame, TerminalScene } from '../games/terminal-game.ts';
import { hasScreen, print, printJson } from '../io/output.ts';
import { browse, isQuitKey } from '../screen/display.ts';
import { type Page, renderPage } from '../screen/page.ts';
import { tablePage } from '../session/match-page.ts';
import { seenFromAnotherSeat } from '../session/other-seat.ts';
import { narration, ownSeat, sceneOf, summaryOf } from '../session/session.ts';
import { words as common } from '../words.ts';

interface ReplayOptions {
  /** The seat to follow, from 1. */
  readonly seat: number | undefined;
  readonly plain: boolean;
  readonly json: boolean;
}

const words = {
  step: text('step', 'pas à pas', 'Schritt'),
  startOrEnd: text('start, end', 'début, fin', 'Anfang, Ende'),
  unfinished: text('The game is not over.', "La partie n'est pas finie.", 'Das Spiel läuft noch.'),
  moveOf: (move: number, total: number): Text =>
    text(`move ${move} of ${total}`, `coup ${move} sur ${total}`, `Zug ${move} von ${total}`),
};

const STEPS: Readonly<Record<string, number>> = {
  left: -1,
  right: 1,
  enter: 1,
  up: -Infinity,
  home: -Infinity,
  down: Infinity,
  end: Infinity,
};

/** What a replay shows after a number of moves. */
interface Step {
  readonly scene: TerminalScene<unknown>;
  readonly story: readonly string[];
  readonly hands: readonly string[];
  readonly isJustDealt: boolean;
}

export async function run(options: ReplayOptions, context: Context): Promise<void> {
  const { args, given, language } = context;
  const { match: whole } = await openGame(itemAt(args, 0));
  const loaded = await loadForTerminal(whole, given);
  const seat = options.seat === undefined ? ownSeat(whole) : options.seat - 1;
  const isOwn = seat === undefined || seat === ownSeat(whole);
  const match = isOwn ? whole : seenFromAnotherSeat(loaded, whole, seat, language);
  if (options.json) return printJson(summaryOf(match, loaded));
  const stepAt = stepsOf(match, loaded, seat, language);
  if (hasScreen() && !options.plain) return replayOnScreen(match, loaded, stepAt);

  for (let count = 0; count <= match.moves.length; count++) {
    const { story, hands, isJustDealt } = stepAt(count);
    print(...story, ...(isJustDealt ? hands : []));
  }
  print(...(loaded.picture?.(match.game.view(match.state, seat)) ?? []));
  if (match.game.turn(match.state) !== undefined) print(words.unfinished[language]);
}

function stepsOf(
  match: Match,
  loaded: LoadedGame,
  seat: Seat | undefined,
  language: Language,
): (count: number) => Step {
  const { game } = match;
  const states = statesOf(match);
  // Hidden cards stay hidden until the game is over, or a replay would be a way to cheat.
  const reveal = game.turn(match.state) === undefined ? loaded.reveal : undefined;
  return (count) => {
    const [before, state] = [states[count - 1], itemAt(states, count)];
    const scene = sceneOf({ ...match, state }, seat, language);
    return {
      scene,
      story: count > 0 ? narration(loaded, game.view(before, seat), scene) : [],
      hands: reveal?.(state, scene.names, language) ?? [],
      isJustDealt: (count === 0 || game.turn(before) === 'chance') && game.turn(state) !== 'chance',
    };
  };
}

function replayOnScreen(
  { moves }: Match,
  loaded: LoadedGame,
  stepAt: (count: number) => Step,
): Promise<void> {
  let count = Math.min(1, moves.length);
  function page(): Page {
    const { scene, story, hands } = stepAt(count);
    return {
      ...tablePage(loaded, scene),
      corner: words.moveOf(count, moves.length)[scene.language],
      log: hands.length > 0 ? hands : story.slice(0, -1),
      notice: story.at(-1) ?? '',
      keys: [
        ['←→', words.step],
        ['↑↓', words.startOrEnd],
        ['q', common.quit],
      ],
    };
  }
  return browse(
    (size) => renderPage(page(), size),
    (key, leave) => {
      if (isQuitKey(key)) leave();
      count = Math.max(0, Math.min(moves.length, count + (STEPS[key] ?? 0)));
    },
  );
}
