import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { statesOf } from '../../../core/match.ts';
import { fromRecord, toRecord } from '../../../core/record.ts';
import { jass, legalMoves } from '../schieber/rules.ts';
import { seatToMove } from '../schieber/state.ts';
import { KIT_LINE, randomMatch } from '../schieber/testing.ts';
import { KIT_RULES } from './format.ts';
import { entriesOf, matchFromLog } from './log.ts';
import { fromObservation, toObservation } from './observation.ts';

const matchOf = (line) => matchFromLog(entriesOf(line)[0]);

test('a view comes back from an observation with the same hand, choice and tricks', async () => {
  for (let seed = 0; seed < 20; seed++) {
    for (const state of statesOf(await randomMatch(seed, { ...KIT_RULES, rounds: 1 })).slice(
      1,
      -1,
    )) {
      const view = jass.view(state, seatToMove(state));
      const back = fromObservation(JSON.parse(JSON.stringify(toObservation(view))));
      expect([back.hand, legalMoves(back)]).toEqual([view.hand, legalMoves(view)]);
      expect(back.round.tricks.map(({ cards }) => cards)).toEqual(
        view.round.tricks.map(({ cards }) => cards),
      );
    }
  }
});

test('cards are read in any letter case, and with spaces around them', () => {
  const sloppy = KIT_LINE.replace('"CJ"', '"cj"').replace('"HA"', '" HA "');
  expect(matchOf(sloppy).moves).toEqual(matchOf(KIT_LINE).moves);
});

test('a line of a log becomes a record that replays', () => {
  const { state, players } = fromRecord(jass, toRecord(matchOf(KIT_LINE)));
  expect(state).toMatchObject({ phase: 'over', scores: [0, 157] });
  expect(state.round).toMatchObject({ forehand: 1, pushed: false, contract: 'clubs' });
  expect(players.map((player) => 'name' in player && player.name)).toEqual([
    false,
    '#33',
    false,
    '#11',
  ]);
});

test.each([
  ['"points":34', '"points":35', 'trick 1: "points" is 35, but the cards give 34'],
  ['"win":3', '"win":1', 'trick 1: "win" is 1, but the cards give 3'],
  ['"dealer":0', '"dealer":1', 'trick 1: "first" is 3, but the cards give 0'],
  ['"C9"', '"CJ"', 'C11 is given twice'],
  ['"C9"', '"C5"', '"tricks.0.cards.1" cannot be "C5"'],
  [',"C6"', '', 'trick 1: it has fewer than four cards'],
  ['"V0.2"', '"V0.3"', '"version" cannot be "V0.3"'],
  ['"trump":3,', '', '"trump" is missing'],
  ['"C9","C7","C6"', '"C9","C7","H6"', 'H6 is given twice'],
  ['}]', '', 'the JSON is invalid or cut short'],
])('a log with %s changed to %s is refused', (from, to, cause) => {
  expect(() => matchOf(KIT_LINE.replace(from, to))).toThrow(cause);
});

test('a card that does not follow suit is named with its trick', () => {
  const revoked = KIT_LINE.replace('"C7"', '"x"').replace('"H7"', '"C7"').replace('"x"', '"H7"');
  expect(() => matchOf(revoked)).toThrow(/^trick 1: H7 is illegal/);
});

test('any damage to a line gives a round or a clear refusal', () => {
  const at = fc.nat(KIT_LINE.length);
  const patch = fc.constantFrom('', '0', '1', '2', '-1', '9', 'H', 'S', '"', '{}', '[]', 'null');
  const property = fc.property(at, fc.nat(2), patch, (start, length, text) => {
    try {
      matchOf(KIT_LINE.slice(0, start) + text + KIT_LINE.slice(start + length));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([0, 1])('the older logs give the same round (forehand %i)', (forehand) => {
  const { game } = JSON.parse(KIT_LINE);
  const { version: _version, forehand: _forehand, ...rest } = game;
  const older = { ...rest, ...(forehand === 0 && { tss: 1 }) };
  const { moves } = matchFromLog({ ...game, forehand });
  expect(moves.includes('push')).toBe(forehand === 0);
  expect(matchOf(JSON.stringify(older)).moves).toEqual(moves);

  const table = JSON.stringify({ rounds: [older, older], players: [7, 0, 0, 0] });
  const matches = entriesOf(`01.01.18 12:00:00,000 | INFO |  |  |  |  | ${table}`).map(
    matchFromLog,
  );
  expect(matches.map((match) => match.moves)).toEqual([moves, moves]);
  expect(matches[1].players[0].name).toBe('#7');
});
