import { type Game, type Player, randomPlayer } from '../../src/core/game.ts';
import { type Match, type Participant, playMatch, startMatch } from '../../src/core/match.ts';
import { type GameRecord, toRecord } from '../../src/core/record.ts';
import { PERSON } from './records.ts';

const SEEDS = 500;

export interface Search<O, S, M, V> {
  readonly options?: Partial<O>;
  /** Plays every seat on the way there. */
  readonly player?: Player<V, M>;
  readonly wanted: (state: S) => boolean;
}

/**
 * The record of the first position of a wanted kind, in seeded games of a person against bots.
 * Describing a position, unlike listing its moves, survives a change to the shuffle or the bots.
 */
export async function findPosition<O, S, M, V>(
  game: Game<O, S, M, V>,
  { options = {}, player = randomPlayer, wanted }: NoInfer<Search<O, S, M, V>>,
): Promise<GameRecord> {
  const seats = Array.from({ length: game.seats(game.options(options)) }, (_, seat) => seat);
  const participants = seats.map(
    (seat): Participant => (seat === 0 ? PERSON : { kind: 'bot', level: 'medium' }),
  );
  for (let seed = 1; seed <= SEEDS; seed++) {
    let found: Match<O, S, M, V> | undefined;
    await playMatch(
      startMatch(game, options, participants),
      seats.map(() => player),
      {
        seed,
        onMove: (match) => {
          if (!found && wanted(match.state)) found = match;
        },
      },
    );
    if (found) return toRecord(found);
  }
  throw new Error(`No such position in ${SEEDS} games of ${game.name}`);
}
