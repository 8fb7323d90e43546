import { expect, test } from 'vitest';
import { connect4 } from '../games/connect4/rules.ts';
import { advance, playMatch, setUp, startMatch, undo } from './match.ts';
import { formatRecord, fromRecord, MAX_RECORD_BYTES, parseRecord, toRecord } from './record.ts';

const RECORD = { version: 1, game: 'pig', options: {}, players: [{ kind: 'human' }], moves: [] };
const withMoves = (count, move) => ({ ...RECORD, moves: Array(count).fill(move) });

test('a long name or level is cut to what can be read back, between two characters', () => {
  const players = [
    { kind: 'human', name: `a${'🂡'.repeat(30)}` },
    { kind: 'bot', level: 'b'.repeat(50) },
  ];
  const record = toRecord({ game: { name: 'pig' }, options: {}, players, moves: [] });
  expect(parseRecord(formatRecord(record)).players).toEqual([
    { kind: 'human', name: `a${'🂡'.repeat(19)}` },
    { kind: 'bot', level: 'b'.repeat(40) },
  ]);
});

test('a record that fits only without its indentation is written without it', () => {
  const record = withMoves(160_000, 'x'.repeat(95));
  expect(parseRecord(formatRecord(record)).moves).toHaveLength(160_000);
});

test.each([
  ['too many characters', withMoves(1, 'x'.repeat(MAX_RECORD_BYTES)), 'too large'],
  ['too many bytes', withMoves(1, 'é'.repeat(MAX_RECORD_BYTES / 2)), 'too large'],
  ['no options', { ...RECORD, options: undefined }, '"options"'],
  ['a move that is no text', withMoves(1, 4), '"moves.0"'],
])('a record with %s is not written', (_fault, record, cause) => {
  expect(() => formatRecord(record)).toThrow(cause);
});

test('set-up moves are kept in the record, and cannot be taken back', async () => {
  const start = setUp(startMatch(connect4), [0, 1, 0, 1, 0]);
  const saved = [];
  const players = [() => 0, () => 1];
  await playMatch(start, players, { onMove: (match) => saved.push(formatRecord(toRecord(match))) });
  const reopened = fromRecord(connect4, parseRecord(saved[0]));
  expect(reopened).toEqual(advance(start, 1));
  expect(undo(reopened)).toEqual(start);
  expect(undo(start)).toBeUndefined();
});

test('a record has `setupMoves` only if there are some, and never more than its moves', () => {
  const record = toRecord(setUp(startMatch(connect4), []));
  expect(record).not.toHaveProperty('setupMoves');
  expect(() => fromRecord(connect4, { ...record, setupMoves: 1 })).toThrow('"setupMoves"');
});
