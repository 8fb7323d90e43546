import type { Player } from '../../core/game.ts';
import { type Match, playMatch, undo, whyNot } from '../../core/match.ts';
import { recordWords } from '../../core/record.ts';
import { type Text, text } from '../../core/text.ts';
import { allowsUndo } from '../../games/catalog.ts';
import { type LoadedGame, narration } from '../games/loaded-game.ts';
import type { AnyScene, BoardProps } from '../games/web-game.ts';
import { announce } from '../shell/announcer.tsx';
import { notify, remark } from '../shell/notices.ts';
import { pace } from '../shell/settings.ts';
import { playSound } from '../shell/sounds.ts';
import { ask, askBot } from '../worker/client.ts';
import { nextScene, personHasMoved, personToMove, sceneOf } from './scene.ts';

const takenBack = text('Move taken back.', 'Coup annulé.', 'Zug zurückgenommen.');

export type LiveBoard = BoardProps<unknown, unknown, unknown>;

/** What a session needs from the page around it. */
interface SessionPage {
  /** Ends the session, so that its bots stop thinking and its controls do nothing. */
  readonly signal: AbortSignal;
  /** The computer makes no move before this resolves. */
  readonly ready?: Promise<unknown> | undefined;
  /** Makes the computer's moves in place of its levels, as a lesson's script does. */
  readonly bot?: (() => unknown) | undefined;
  draw(board: LiveBoard): void;
  /** If it returns a promise, the move is shown only after that. */
  save?(match: Match, scene: AnyScene): Promise<void> | void;
  /** Receives a function to call when the view may have changed without a move, as the chips can. */
  watch?(refresh: () => void): void;
  /** Asks for this session to be replaced by one at an earlier position. */
  rewind?(match: Match): void;
  newGame?(): void;
}

/** What the match loop waits for in one position. */
interface Waits {
  readonly personsMove: Promise<unknown>;
  readonly pause: Promise<void>;
  /** Draws the position, with the controls that end these waits. */
  draw(): void;
}

/** Runs core's match loop with the people at this device and the bots in the worker. */
export async function runSession(
  loaded: LoadedGame,
  from: Match,
  page: SessionPage,
): Promise<void> {
  let latest = from;
  let scene = sceneOf(from);
  void page.save?.(from, scene);
  let waits = present(from);

  function present(match: Match): Waits {
    const person = personToMove(scene);
    // People who share a device each see the table from their own seat.
    if (person !== undefined && person !== scene.seat) scene = sceneOf(match, person);
    // A promise settles once, so a doubled or late `play` does nothing.
    const [personsMove, answer] = deferred<unknown>();
    const [pause, proceed] = deferred<void>();
    const delay = loaded.pause(scene);
    if (delay === 0) proceed();
    else if (Number.isFinite(delay)) setTimeout(proceed, delay * pace.peek());

    const asked =
      person !== undefined || (loaded.opponent === 'luck' && typeof scene.turn === 'number');
    const refusal = (move: unknown): Text | undefined => (asked ? whyNot(match, move) : undefined);
    const play = (move: unknown): void => {
      if (refusal(move)) return;
      remark(undefined);
      answer(move);
    };
    const takeBack = (): void => {
      announce(takenBack);
      page.rewind?.(undo(match) ?? match);
    };
    const canUndo = allowsUndo(loaded) && personHasMoved(scene);
    const newGame = (): void => page.newGame?.();
    const draw = (): void => {
      const moves = asked ? match.game.moves(match.state) : [];
      page.draw({
        ...scene,
        controls: { moves, play, refusal, proceed, undo: canUndo ? takeBack : undefined, newGame },
      });
    };
    draw();
    return { personsMove, pause, draw };
  }

  page.watch?.(() => {
    const view = latest.game.view(latest.state, scene.seat);
    if (JSON.stringify(view) === JSON.stringify(scene.view)) return;
    scene = { ...scene, view };
    waits.draw();
  });

  const ponders = from.players.some((player) => player.kind === 'bot' && player.level === 'best');
  const players = from.players.map((player): Player<unknown, unknown> => {
    // In a game of pure luck, the person makes every move, even after they are out.
    if (player.kind === 'human' || loaded.opponent === 'luck') {
      return (view) => {
        // The engine thinks on the person's time. It stops after a few seconds, or at the next request.
        if (ponders) ask((api) => api.ponder(loaded.name, view), undefined).catch(console.error);
        return waits.personsMove;
      };
    }
    // A bot thinks during the pause, not after it.
    return async (view, prompt) => {
      const [move] = await Promise.all([
        page.bot ? page.bot() : askBot(loaded.name, player.level, view, prompt),
        waits.pause,
      ]);
      return move;
    };
  });

  async function letChanceWait(): Promise<void> {
    if (scene.turn !== 'chance' || scene.steps.length === 0) return;
    await waits.pause;
    page.signal.throwIfAborted();
    // A game without an end continues in a new record when this one is full. Its chips follow it.
    if (loaded.carryover?.isFull(latest)) {
      notify(recordWords.continued);
      page.newGame?.();
      await new Promise((resolve) => page.signal.addEventListener('abort', resolve));
    }
  }

  if (page.ready) await Promise.race([page.ready, waits.personsMove]);
  await letChanceWait();
  await playMatch(from, players, {
    signal: page.signal,
    onMove: async (match, _move, before) => {
      let next = nextScene(scene, match, before);
      const saving = page.save?.(match, next);
      if (saving) {
        await saving;
        page.signal.throwIfAborted();
        // The booking may have changed the chips on show.
        next = nextScene(scene, match, before);
      }
      [latest, scene] = [match, next];
      announce(...narration(loaded, scene));
      const sound = loaded.sound(scene);
      if (sound) playSound(sound);
      waits = present(match);
      await letChanceWait();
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
