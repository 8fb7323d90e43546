import type { Player, Seat } from '../../core/game.ts';
import type { Match, Participant, PlaySettings } from '../../core/match.ts';
import type { Side } from '../../core/rating/encounter.ts';
import type { Language } from '../../core/text.ts';
import { fold } from '../../core/text.ts';
import { playerName } from '../../core/words.ts';
import { engines } from '../../node/engines.ts';
import { isOutside } from '../cli/common-fields.ts';
import type { LoadedGame, TerminalScene } from '../games/terminal-game.ts';
import type { Saver } from './saver.ts';

/** A match about to be played at this terminal, in either form. */
export interface Session {
  readonly match: Match;
  readonly loaded: LoadedGame;
  readonly saver: Saver;
  /** By seat; `undefined` where a person plays. */
  readonly bots: readonly (Player<unknown, unknown> | undefined)[];
  readonly settings: Pick<PlaySettings<unknown, unknown, unknown, unknown>, 'seed' | 'chance'>;
  readonly language: Language;
  /** A match on the side, which is not saved. */
  readonly practice?: boolean;
}

/** Whoever `--level` names: one of the game's levels, or an outside player. */
export interface Opponent {
  readonly participant: Participant;
  /** The game's options that it needs, where they differ from the defaults. */
  readonly options?: object | undefined;
  /** It is at the table for as long as `play` takes. */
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

/** The seat whose cards may stay on the screen: the person's, if there is just one. */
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
