import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../../src/core/random.ts';
import { loadGame } from '../../src/games/catalog.ts';
import { hashOf, newCode } from '../../src/server/tables/secrets.ts';

/** The tokens of the people at a table of `writeLongGame`, by seat. */
export const TOKENS = ['a', 'b', 'c', 'd'].map((digit) => digit.repeat(32));

/**
 * Writes a log in which everyone has made the first legal move, for a server to import when it
 * starts. Gives each state too.
 */
export async function writeLongGame(
  folder: string,
  name: string,
  given: object,
  length: number,
): Promise<{ code: string; states: unknown[] }> {
  const [game, code, random] = [await loadGame(name), newCode(), seededRandom(1)];
  const options = game.options(given);
  const [host, ...others] = TOKENS.slice(0, game.seats(options)).map(hashOf);
  const entries: object[] = [
    { kind: 'open', version: 1, game: name, options, level: 'easy', person: host, name: '' },
    ...others.map((person, index) => ({ kind: 'sit', person, name: '', seat: index + 1 })),
  ];
  let state = game.start(options as object);
  const states = [state];
  while (entries.length < length && game.turn(state) !== undefined) {
    const dealing = game.turn(state) === 'chance';
    const made = dealing ? game.chance?.(state, random) : game.moves(state)[0];
    const move = game.formatMove(made);
    entries.push(
      dealing ? { kind: 'chance', move, salt: code + move.length } : { kind: 'move', move },
    );
    state = game.play(state, made);
    states.push(state);
  }
  const lines = entries.map((entry, index) => `${JSON.stringify({ index, tag: 0, entry })}\n`);
  writeFileSync(join(folder, `${code}.jsonl`), lines.join(''));
  return { code, states };
}
