// Lays out the full screen of a match.

import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import { allowsUndo, levelName } from '../../games/catalog.ts';
import type { Extra, Frame, KeyHelp, LoadedGame, TerminalScene } from '../games/terminal-game.ts';
import { hasColour } from '../io/output.ts';
import type { Page } from '../screen/page.ts';
import { words } from '../words.ts';
import { type Session, sceneOf } from './session.ts';

/** The part of a frame that changes while a person chooses a move. */
type Choosing = Pick<Frame<unknown, unknown>, 'moves' | 'selected' | 'advice' | 'hintStep'>;

const NOT_CHOOSING: Choosing = { moves: [], selected: undefined, advice: undefined, hintStep: 0 };

/** What is on the screen during a match. */
export interface ScreenState {
  match: Match;
  /** The seat whose cards are shown. */
  seat: Seat | undefined;
  waiting: 'move' | 'others' | 'key' | 'over';
  choosing?: Choosing | undefined;
  /** The actions on offer, other than moves. */
  extras?: readonly Extra[] | undefined;
  /** Whether this is a practice match, which is not saved. */
  practice?: boolean;
  log: readonly string[];
  notice?: string | undefined;
  overlay?: readonly string[] | undefined;
  /** Whether a game of luck is playing itself. */
  auto: boolean;
}

/** Opens the review of a finished game, unless one of the game's extras has the same key. */
export const REVIEW_KEY = 'r';

/** The part of a page that a match and its replay have in common. */
export function tablePage(
  { title, screen }: LoadedGame,
  scene: TerminalScene<unknown>,
  choosing: Choosing = NOT_CHOOSING,
): Pick<Page, 'title' | 'draw' | 'language'> {
  return {
    title: `Tapis · ${title[scene.language]}`,
    draw: (canvas) => screen.draw(canvas, { ...scene, ...choosing, colour: hasColour() }),
    language: scene.language,
  };
}

export function matchPage({ loaded, saver, language }: Session, shown: ScreenState): Page {
  const { match, choosing, extras = [] } = shown;
  const scene = sceneOf(match, shown.seat, language);
  const page = tablePage(loaded, scene, choosing);
  const bot = match.players.find((player) => player.kind === 'bot');
  const verdict = loaded.verdict(scene.view, scene.names)?.[language];
  const hint = choosing?.advice && loaded.coach?.hint(choosing.advice, language, choosing.selected);
  return {
    ...page,
    title: page.title + (shown.practice ? ` · ${words.practice[language]}` : ''),
    corner: bot ? levelName(bot.level)[language] : '',
    log: hint ?? shown.log.filter((line) => line !== verdict),
    notice: shown.notice ?? verdict ?? saver.failure?.[language] ?? '',
    keys: [
      ...keysOf(loaded, shown, scene.view),
      ...extras.map(({ key, label }) => [key, label] as const),
      ...(allowsUndo(loaded) ? [['u', words.undo] as const] : []),
      ['?', words.rules],
      ['q', words.quit],
    ],
    overlay: shown.overlay,
  };
}

function keysOf(
  loaded: LoadedGame,
  { waiting, auto, extras }: ScreenState,
  view: unknown,
): KeyHelp[] {
  if (waiting === 'over') {
    const reviews = loaded.coach && !extras?.some(({ key }) => key === REVIEW_KEY);
    return [['n', words.newGame], ...(reviews ? [[REVIEW_KEY, words.review] as const] : [])];
  }
  if (auto) return [['a', words.pause]];
  if (waiting === 'key') return [['↵', words.goOn]];
  if (waiting === 'others') return [];
  const keys = [...loaded.screen.keys(view)];
  if (loaded.opponent === 'luck') keys.push(['a', words.auto]);
  if (loaded.coach) keys.push(['h', words.hint]);
  return keys;
}
