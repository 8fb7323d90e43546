import type { Player } from '../../core/game.ts';
import { type Match, playMatch, undo, whyNot } from '../../core/match.ts';
import { type Text, text } from '../../core/text.ts';
import type { LoadedGame } from '../games/loaded-game.ts';
import { narration } from '../games/loaded-game.ts';
import type { AnyScene, BoardProps } from '../games/web-game.ts';
import { announce } from '../shell/announcer.tsx';
import { pace } from '../shell/settings.ts';
import { playSound } from '../shell/sounds.ts';
import { askBot } from '../worker/client.ts';
import { nextScene, personHasMoved, personToMove, sceneOf } from './scene.ts';
import { carryoverHost } from './setup.ts';

const takenBack = text('Move taken back.', 'Coup annulé.', 'Zug zurückgenommen.');

export type LiveBoard = BoardProps<unknown, unknown, unknown>;

/** What a session needs from the page around it. */
export interface Host {
  /** Ends the session: its bots stop thinking and its controls go dead. */
  readonly signal: AbortSignal;
  draw(table: LiveBoard): void;
  save(match: Match, scene: AnyScene): void;
  /** Asks for this session to be replaced by one at an earlier position. */
  rewind(match: Match): void;
  newGame(): void;
}

/** What the match loop waits for in one position. */
interface Waits {
  /** A promise settles once, so a doubled or late `play` does nothing. */
  readonly personsMove: Promise<unknown>;
  readonly pause: Promise<void>;
}

/** Runs core's match loop with the people at this device and the bots in the worker. */
export async function runSession(loaded: LoadedGame, opened: Match, host: Host): Promise<void> {
  const account = loaded.carryover?.open(opened, carryoverHost(loaded.carryover));
  const from = account?.match ?? opened;
  let scene = sceneOf(from);
  let waits = present(from);

  function present(match: Match): Waits {
    const person = personToMove(scene);
    // People who share a device each see the table from their own seat.
    if (person !== undefined && person !== scene.seat) scene = sceneOf(match, person);
    const [personsMove, answer] = deferred<unknown>();
    const [pause, proceed] = deferred<void>();
    const delay = loaded.pause(scene);
    if (delay === 0) proceed();
    else if (Number.isFinite(delay)) setTimeout(proceed, delay * pace.peek());

    const asked = person !== undefined || (loaded.noDecisions && typeof scene.turn === 'number');
    const moves = asked ? match.game.moves(match.state) : [];
    const refusal = (move: unknown): Text | undefined => (asked ? whyNot(match, move) : undefined);
    const play = (move: unknown): void => {
      if (!refusal(move)) answer(move);
    };
    const takeBack = (): void => {
      announce(takenBack);
      host.rewind(undo(match) ?? match);
    };
    const canUndo = loaded.undo && personHasMoved(scene);
    const { newGame } = host;
    host.save(match, scene);
    host.draw({
      ...scene,
      controls: { moves, play, refusal, proceed, undo: canUndo ? takeBack : undefined, newGame },
    });
    return { personsMove, pause };
  }

  const players = from.players.map((player): Player<unknown, unknown> => {
    // Where nobody decides anything, the person keeps the game in hand even once they are out.
    if (player.kind === 'human' || loaded.noDecisions) return () => waits.personsMove;
    // A bot thinks during the pause, not after it.
    return async (view, prompt) => {
      const [move] = await Promise.all([
        askBot(loaded.name, player.level, view, prompt),
        waits.pause,
      ]);
      return move;
    };
  });

  async function letChanceWait(): Promise<void> {
    if (scene.turn === 'chance' && scene.steps.length > 0) await waits.pause;
  }

  await letChanceWait();
  await playMatch(from, players, {
    signal: host.signal,
    onMove: (match, _move, before) => {
      account?.book(match);
      scene = nextScene(scene, match, before);
      announce(...narration(loaded, scene));
      const sound = loaded.sound(scene);
      if (sound) playSound(sound);
      waits = present(match);
      return letChanceWait();
    },
  });
}

function deferred<Value>(): [Promise<Value>, (value: Value) => void] {
  let settle: (value: Value) => void;
  const promise = new Promise<Value>((resolve) => {
    settle = resolve;
  });
  return [promise, (value) => settle(value)];
}
