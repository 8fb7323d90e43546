import { expect, test } from 'vitest';
import { advance, setUp, startMatch } from '../../core/match.ts';
import { toRecord } from '../../core/record.ts';
import { verbatim } from '../../core/text.ts';
import { connect4, parseColumns } from '../../games/connect4/rules.ts';
import { examine } from './examine.ts';

/** Blue wins in column 1. The first two moves are the opening. */
function game(seats, moves = '1212131') {
  const columns = parseColumns(moves, 8);
  const match = columns.slice(2).reduce(advance, setUp(startMatch(connect4), columns.slice(0, 2)));
  return { seats, read: () => toRecord(match) };
}

/** Blames every move for its column, and finds the latest the clearest. */
const finderOf = (examines, limit) => ({
  examines,
  limit,
  judge: async (view, column) => ({ kind: verbatim(column + 1), clarity: view.played.length }),
});

const played = (kept, format = {}) => ({ game: connect4, format, kept });
const countsOf = ({ mistakes }) => mistakes.map((it) => [it.example.kind.en, it.count]);
const GAMES = [game([0, 1]), game([2, 1], '1313131'), game([1, 0]), game([0, 2])];

test("a kind counts once in each of the bot's own losses, and not in an opening", async () => {
  const findings = await examine(finderOf('losses', 100), played(GAMES), 1);
  expect(findings.examined).toBe(2);
  expect(countsOf(findings)).toEqual([
    ['3', 2],
    ['2', 1],
  ]);
  expect(findings.mistakes[0].position.moves).toHaveLength(5);
  expect(findings.losses.map(({ seat, opponent }) => [seat, opponent]).sort()).toEqual([
    [1, 0],
    [1, 2],
  ]);
});

test('decisions count one by one, in won games too', async () => {
  const findings = await examine(finderOf('decisions', 100), played(GAMES), 1);
  expect(findings.examined).toBe(7);
  expect(Object.fromEntries(countsOf(findings))).toEqual({ 1: 3, 2: 1, 3: 3 });
});

test('lost games are still collected once enough decisions have been examined', async () => {
  const games = [...'2345678'].map((column) => game([0, 1], `1${column}1${column}121`));
  const findings = await examine(finderOf('decisions', 1), played(games), 1);
  expect([findings.examined, findings.losses.length]).toEqual([1, 3]);
});

test('the same lost game is shown only once', async () => {
  const findings = await examine(finderOf('losses', 9), played([game([0, 1]), game([2, 1])]), 1);
  expect([findings.examined, findings.losses.length]).toEqual([2, 1]);
});

test.each(['losses', 'decisions'])('no more %s than the limit are examined', async (examines) => {
  const findings = await examine(finderOf(examines, 3), played(Array(50).fill(game([0, 1]))), 1);
  expect(findings.examined).toBe(3);
});

test.each([
  [{ points: () => [57, 100] }, [1, 0]],
  [{ measure: { of: () => [5, 9], lowestWins: true } }, [0, 1]],
  [{ measure: { of: () => [5, 9] } }, [1, 0]],
])('a game is lost by the measure of its format: %o', async (format, losses) => {
  const lossesOf = async (player) =>
    (await examine(finderOf('decisions', 9), played([game([0, 1])], format), player)).losses.length;
  expect([await lossesOf(0), await lossesOf(1)]).toEqual(losses);
});
