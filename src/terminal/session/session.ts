import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Player, Seat } from '../../core/game.ts';
import { type Match, type Participant, type PlaySettings, playMatch } from '../../core/match.ts';
import type { Random } from '../../core/random.ts';
import type { Side } from '../../core/rating/encounter.ts';
import { fold, type Language } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { engines } from '../../node/engines.ts';
import { isOutside } from '../cli/common-fields.ts';
import type { LoadedGame, TerminalScene } from '../games/terminal-game.ts';
import type { Saver } from './saver.ts';

/** Bots alone make thousands of moves a second, so their game is saved only this often. */
const UNATTENDED_SAVE_MILLISECONDS = 200;

/** All that is needed to play the saver's match at this terminal. */
export interface Session {
  readonly loaded: LoadedGame;
  readonly saver: Saver;
  /** The bot in each seat, or `undefined` where a person plays. */
  readonly bots: readonly (Player<unknown, unknown> | undefined)[];
  readonly settings: Pick<PlaySettings<unknown, unknown, unknown, unknown>, 'seed' | 'chance'>;
  readonly language: Language;
  /** Whether this is a practice match, which is not saved. */
  readonly practice?: boolean;
}

/** The full screen or the line-by-line dialogue. */
interface FrontEnd {
  readonly signal?: AbortSignal;
  /** Asks the person in `seat` for a legal move. */
  ask(match: Match, seat: Seat): Promise<unknown>;
  /** Shows a move at once, given the view before it. The next move waits for its promise. */
  show(match: Match, before: unknown, after: TerminalScene<unknown>): void | Promise<void>;
  /** Shows remarks about saving or about the person's chips. */
  tell(remarks: readonly string[]): void;
}

/** Plays a match to its end, and saves each move before it is shown. */
export async function playOn(session: Session, from: Match, frontEnd: FrontEnd): Promise<Match> {
  const { saver, bots, settings, language } = session;
  const { game } = from;
  const viewer = ownSeat(from);
  let match = from;
  let savedAt = 0;

  function save(): void {
    const isRecent = Date.now() - savedAt < UNATTENDED_SAVE_MILLISECONDS;
    if (isRecent && bots.every(Boolean) && game.turn(match.state) !== undefined) return;
    if (!session.practice) saver.save(match);
    savedAt = Date.now();
  }
  const takeRemarks = (): string[] => saver.takeRemarks().map((remark) => remark[language]);
  // An endless game, such as the casino's, is interrupted at a shuffle once its record is full.
  function chance(state: unknown, random: Random): unknown {
    saver.checkRoom();
    return (settings.chance ?? game.chance)?.(state, random);
  }

  if (game.turn(from.state) !== 'chance') save();
  frontEnd.tell(takeRemarks());
  const players = bots.map((bot, seat) => bot ?? (() => frontEnd.ask(match, seat)));
  return playMatch(from, players, {
    seed: settings.seed,
    chance,
    signal: frontEnd.signal,
    async onMove(after, _move, before) {
      match = after;
      save();
      const shown = frontEnd.show(
        match,
        game.view(before, viewer),
        sceneOf(match, viewer, language),
      );
      frontEnd.tell(takeRemarks());
      await shown;
      // A closed pipe is only noticed between two turns of the event loop.
      await nextTurn();
    },
  });
}

/** Whoever `--level` names: one of the game's levels, or a user's bot. */
export interface Opponent {
  readonly participant: Participant;
  /** The game's options that it needs, where they differ from the defaults. */
  readonly options?: object | undefined;
  /** Starts the opponent, runs `play`, and then stops the opponent. */
  during(
    setting: {
      readonly options: unknown;
      readonly language: Language;
      readonly fullScreen: boolean;
    },
    play: (side: Side) => Promise<void>,
  ): Promise<void>;
}

export async function opponentNamed(level: string, loaded: LoadedGame): Promise<Opponent> {
  if (isOutside(level))
    return (await import('../outside/opponent.ts')).outsideOpponent(level, loaded);
  const bot = await engines.bot(loaded.name, level);
  return { participant: { kind: 'bot', level: fold(level) }, during: (_, play) => play(() => bot) };
}

/** The seat whose cards may stay on the screen, which is the person's if only one plays. */
export function ownSeat({ players }: Match): Seat | undefined {
  const people = [...players.keys()].filter((seat) => players[seat]?.kind === 'human');
  return people.length === 1 ? people[0] : undefined;
}

export function sceneOf(
  match: Match,
  seat: Seat | undefined,
  language: Language,
): TerminalScene<unknown> {
  const { game, players, state } = match;
  const names = players.map((_, index) => playerName(players, index));
  return { view: game.view(state, seat), seat, players, names, language };
}

/** What the last move did, in sentences. */
export function narration(
  loaded: LoadedGame,
  before: unknown,
  scene: TerminalScene<unknown>,
): string[] {
  return loaded.narrate(before, scene.view, scene.names).map((line) => line[scene.language]);
}

/** How the match ended, as one line, or no line if it is not over. */
export function verdictOf(loaded: LoadedGame, match: Match, language: Language): string[] {
  const { view, names } = sceneOf(match, undefined, language);
  const verdict = loaded.verdict(view, names);
  return verdict ? [verdict[language]] : [];
}

/** A match as `--json` prints it. Seats count from 1. */
export function summaryOf({ game, moves, state }: Match, loaded: LoadedGame): object {
  const outcome = game.outcome(state);
  return {
    game: game.name,
    moves: moves.length,
    over: outcome !== undefined,
    winners: outcome?.winners.map((seat) => seat + 1),
    ...loaded.summary?.(game.view(state)),
  };
}
