// `tapis replay` and `tapis review`.

import { InputError, itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import { type Language, type Text, text } from '../../core/text.ts';
import { noCoach } from '../../games/engines.ts';
import { findLastGame, openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { usualSeats } from '../coach/review.ts';
import { loadForTerminal } from '../games/list.ts';
import type { LoadedGame, TerminalScene } from '../games/terminal-game.ts';
import { hasScreen, print, printJson, warn } from '../io/output.ts';
import { browse, isQuitKey } from '../screen/display.ts';
import type { Page } from '../screen/page.ts';
import { tablePage } from '../session/match-page.ts';
import { narration, ownSeat, sceneOf, summaryOf } from '../session/session.ts';
import { words as common } from '../words.ts';

interface Options {
  /** The seat to follow, from 1. */
  readonly seat: number | undefined;
  readonly plain: boolean;
  readonly json: boolean;
}

const words = {
  noGame: text(
    'no game has been saved yet; play one, or name a file',
    "aucune partie n'est encore enregistrée ; jouez-en une ou indiquez un fichier",
    'es ist noch kein Spiel gespeichert; spiele eines oder gib eine Datei an',
  ),
  noSuchSeat: (seat: number, seats: number): Text =>
    text(
      `there is no seat ${seat} in this game; the last one is ${seats}`,
      `il n'y a pas de place ${seat} dans cette partie ; la dernière est la ${seats}`,
      `in diesem Spiel gibt es keinen Platz ${seat}; der letzte ist Platz ${seats}`,
    ),
  roundLeftOut: text(
    "The round in progress is left out, because it would show that seat's cards.",
    "La donne en cours n'est pas montrée, car on y verrait les cartes de ce joueur.",
    'Die laufende Runde wird nicht gezeigt, weil man sonst die Karten dieses Spielers sähe.',
  ),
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

async function open({ args: [file], given }: Context): Promise<[Match, LoadedGame]> {
  const saved = file === undefined ? await findLastGame() : await openGame(file);
  if (!saved) throw new InputError(words.noGame);
  return [saved.match, await loadForTerminal(saved.match, given)];
}

/** Leaves out the round in progress, so that `--seat` is no way to see an opponent's cards. */
function seenFrom(seat: Seat, match: Match, loaded: LoadedGame, language: Language): Match {
  const { game, players, moves } = match;
  if (seat >= players.length) throw new InputError(words.noSuchSeat(seat + 1, players.length));
  if (!loaded.privateHands || players.every(({ kind }) => kind === 'bot')) return match;
  const states = statesOf(match);
  const count = states.findLastIndex((state) => typeof game.turn(state) !== 'number');
  if (count < moves.length) warn(words.roundLeftOut[language]);
  return { ...match, moves: moves.slice(0, count), state: itemAt(states, count) };
}

export async function review(
  { seat, seed, json, plain }: Options & { readonly seed: number | undefined },
  context: Context,
): Promise<void> {
  const { language } = context;
  const [whole, loaded] = await open(context);
  if (!loaded.coach) throw new InputError(noCoach(loaded.title));
  const usual = usualSeats(loaded, whole);
  const isUsual = seat === undefined || usual.includes(seat - 1);
  const match = isUsual ? whole : seenFrom(seat - 1, whole, loaded, language);
  await loaded.coach.review({
    match,
    seats: seat ? [seat - 1] : usual,
    seed,
    json,
    plain,
    language,
  });
}

export async function replay(options: Options, context: Context): Promise<void> {
  const { language } = context;
  const [whole, loaded] = await open(context);
  const seat = options.seat === undefined ? ownSeat(whole) : options.seat - 1;
  const isOwn = seat === undefined || seat === ownSeat(whole);
  const match = isOwn ? whole : seenFrom(seat, whole, loaded, language);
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
  return browse(page, (key, leave) => {
    if (isQuitKey(key)) leave();
    count = Math.max(0, Math.min(moves.length, count + (STEPS[key] ?? 0)));
  });
}
