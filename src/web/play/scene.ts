import { itemAt } from '../../core/errors.ts';
import { type Seat, seesMove } from '../../core/game.ts';
import { type Match, type Participant, statesOf } from '../../core/match.ts';
import { playerName } from '../../core/words.ts';
import type { AnyScene, Step } from '../games/web-game.ts';

type AnyStep = Step<unknown, unknown>;

/** The first person's seat, or the first of all in a match between bots. */
export function ownSeat(players: readonly Participant[]): Seat {
  return Math.max(
    players.findIndex(({ kind }) => kind === 'human'),
    0,
  );
}

function stepOf({ game }: Match, seat: Seat, move: unknown, from: unknown, to: unknown): AnyStep {
  const by = game.turn(from) ?? 'chance';
  const [before, after] = [game.view(from, seat), game.view(to, seat)];
  return { by, move: seesMove(game, from, seat) ? move : undefined, before, after };
}

function sceneAt(match: Match, seat: Seat, state: unknown, steps: readonly AnyStep[]): AnyScene {
  const { game, options, players } = match;
  return {
    options,
    players,
    names: players.map((_, other) => playerName(players, other)),
    seat,
    view: game.view(state, seat),
    turn: game.turn(state),
    outcome: game.outcome(state),
    steps,
  };
}

/** Replays a match once, and returns what `seat` saw after any number of moves. */
export function scenesOf(match: Match, seat: Seat): (count: number) => AnyScene {
  const states = statesOf(match);
  const steps = match.moves.map((move, index): AnyStep => {
    const step = stepOf(match, seat, move, states[index], states[index + 1]);
    // Like a deal, a move that sets up the starting position is no player's.
    return index < (match.setupMoves ?? 0) ? { ...step, by: 'chance' } : step;
  });
  return (count) => sceneAt(match, seat, itemAt(states, count), steps.slice(0, count));
}

export function sceneOf(match: Match, seat: Seat = ownSeat(match.players)): AnyScene {
  return scenesOf(match, seat)(match.moves.length);
}

/** The scene one move on, without replaying the match. `before` is the state that `scene` shows. */
export function nextScene(scene: AnyScene, after: Match, before: unknown): AnyScene {
  const step = stepOf(after, scene.seat, after.moves.at(-1), before, after.state);
  return sceneAt(after, scene.seat, after.state, [...scene.steps, step]);
}

/** The seat to move, if a person sits there. */
export function personToMove({ turn, players }: AnyScene): Seat | undefined {
  return typeof turn === 'number' && players[turn]?.kind === 'human' ? turn : undefined;
}

export function personHasMoved({ steps, players }: AnyScene): boolean {
  return steps.some(({ by }) => by !== 'chance' && players[by]?.kind === 'human');
}
