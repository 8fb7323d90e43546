import { itemAt } from '../../core/errors.ts';
import type { Seat } from '../../core/game.ts';
import { type Match, statesOf } from '../../core/match.ts';
import type { Language } from '../../core/text.ts';
import { openGame } from '../../node/saved-games.ts';
import type { Context } from '../cli/command.ts';
import { loadForTerminal } from '../games/list.ts';
import type { LoadedGame } from '../games/terminal-game.ts';
import { hasScreen, print, printJson } from '../io/output.ts';
import { seenFromAnotherSeat } from '../session/other-seat.ts';
import { narration, ownSeat, sceneOf, summaryOf } from '../session/session.ts';
import { words } from '../words.ts';

interface ReplayOptions {
  /** The seat to follow, from 1. */
  readonly seat: number | undefined;
  readonly plain: boolean;
  readonly json: boolean;
}

export async function run(
  { seat: number, plain, json }: ReplayOptions,
  { args, given, language }: Context,
): Promise<void> {
  const { match: whole } = await openGame(itemAt(args, 0));
  const loaded = await loadForTerminal(whole, given);
  const seat = number === undefined ? ownSeat(whole) : number - 1;
  const isOwn = seat === undefined || seat === ownSeat(whole);
  const match = isOwn ? whole : seenFromAnotherSeat(loaded, whole, seat, language);
  if (json) printJson(summaryOf(match, loaded));
  else if (plain || !hasScreen()) printNarration(match, loaded, seat, language);
  else await (await import('../session/replay.ts')).replayOnScreen(match, loaded, seat, language);
}

/** Until a game is over its hidden cards stay hidden, or a replay would be a way to cheat. */
function printNarration(
  match: Match,
  loaded: LoadedGame,
  seat: Seat | undefined,
  language: Language,
): void {
  const { game } = match;
  const over = game.turn(match.state) === undefined;
  const states = statesOf(match);
  const lines = states.flatMap((state, step) => {
    const scene = sceneOf({ ...match, state }, seat, language);
    const before = states[step - 1];
    const told = step > 0 ? narration(loaded, game.view(before, seat), scene) : [];
    const dealt = step === 0 || game.turn(before) === 'chance';
    const shown = over && dealt && game.turn(state) !== 'chance';
    return [...told, ...((shown && loaded.reveal?.(state, scene.names, language)) || [])];
  });
  for (const line of [...lines, ...(loaded.picture?.(game.view(match.state, seat)) ?? [])])
    print(line);
  if (!over) print(words.unfinished[language]);
}
