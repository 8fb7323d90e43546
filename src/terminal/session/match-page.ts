import type { Advice } from '../../core/coach.ts';
import type { Seat } from '../../core/game.ts';
import type { Match } from '../../core/match.ts';
import type { Language } from '../../core/text.ts';
import { allowsUndo, catalog, gameNamed, levelName } from '../../games/catalog.ts';
import type { Extra, KeyHelp } from '../games/terminal-game.ts';
import { hasColour } from '../io/output.ts';
import type { Page } from '../screen/page.ts';
import { words } from '../words.ts';
import { type Session, sceneOf } from './session.ts';

interface Asking {
  readonly moves: readonly unknown[];
  readonly selected: unknown;
  readonly advice: readonly Advice<unknown>[] | undefined;
  readonly hintStep: number;
  readonly aids: readonly Extra[];
}

/** What is on the screen during a match. */
export interface ScreenState {
  match: Match;
  /** Whose cards are shown. */
  seat: Seat | undefined;
  waiting: 'move' | 'others' | 'key' | 'over';
  /** While a person is to move. */
  asking?: Asking | undefined;
  /** On offer while the game waits between two rounds. */
  extras?: readonly Extra[] | undefined;
  /** Whether the match is one on the side, which does not count. */
  practice?: boolean;
  log: readonly string[];
  notice?: string | undefined;
  overlay?: readonly string[] | undefined;
  auto: boolean;
}

/** Leaves the screen of a finished game for its review. Jass has an extra of its own on this key. */
export const REVIEW_KEY = 'r';

export function titleOf({ game }: Match, language: Language): string {
  return `Tapis · ${catalog[gameNamed(game.name)].title[language]}`;
}

export function matchPage(session: Session, shown: ScreenState): Page {
  const { loaded, saver, language } = session;
  const { match, asking } = shown;
  const scene = sceneOf(match, shown.seat, language);
  const frame = {
    ...scene,
    moves: asking?.moves ?? [],
    selected: asking?.selected,
    advice: asking?.advice,
    hintStep: asking?.hintStep ?? 0,
    colour: hasColour(),
  };
  const bot = match.players.find((player) => player.kind === 'bot');
  const verdict = loaded.verdict(scene.view, scene.names)?.[language];
  const hint = asking?.advice && loaded.coach?.hint(asking.advice, language, asking.selected);
  return {
    title: titleOf(match, language) + (shown.practice ? ` · ${words.practice[language]}` : ''),
    corner: bot ? levelName(bot.level)[language] : '',
    draw: (canvas) => loaded.screen.draw(canvas, frame),
    log: hint ?? shown.log.filter((line) => line !== verdict),
    notice: shown.notice ?? verdict ?? saver.failure?.[language] ?? '',
    keys: [
      ...keysOf(session, shown, scene.view),
      ...(shown.extras ?? asking?.aids ?? []).map(({ key, label }) => [key, label] as const),
      ...(allowsUndo(loaded) ? [['u', words.undo] as const] : []),
      ['?', words.rules],
      ['q', words.quit],
    ],
    overlay: shown.overlay,
    language,
  };
}

function keysOf({ loaded }: Session, shown: ScreenState, view: unknown): KeyHelp[] {
  const { waiting, auto, extras } = shown;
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
