import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { randomPlayer } from '../../../../../core/game.ts';
import { playMatch, startMatch } from '../../../../../core/match.ts';
import { coiffeur } from '../../../../../games/jass/coiffeur/rules.ts';
import { differenzler } from '../../../../../games/jass/differenzler/rules.ts';
import { teamPoints } from '../../../../../games/jass/round.ts';
import { multiplier } from '../../../../../games/jass/schieber/options.ts';
import { jass } from '../../../../../games/jass/schieber/rules.ts';
import { checkSlate, corrected, scoreOf } from '../document.ts';
import { standardRows } from './coiffeur.ts';

const hillOf = (slate) => scoreOf(slate).hillPrize;
const questionsOf = (slate) => scoreOf(slate).questions;
const resultOf = (slate) => scoreOf(slate).result;

function slateOf(form, options, entries = []) {
  return checkSlate({ version: 2, id: 'a', updated: 0, form, options, names: [], entries });
}

async function played(game, options, seed) {
  const match = startMatch(game, options);
  const players = match.players.map(() => randomPlayer);
  return (await playMatch(match, players, { seed })).state;
}

function schieberRound({ contract, tallies, tricks }, team = 0) {
  const match = [0, 1].find((it) => tricks.filter(({ winner }) => winner % 2 === it).length === 9);
  const cards =
    match === undefined ? { team, taken: tallies[team].tricks } : { team: match, taken: 'match' };
  const stoeck = [0, 1].find((it) => tallies[it].stoeck > 0);
  return { contract, melds: tallies.map(({ melds }) => melds), stoeck, cards };
}

const add = (totals, points) => totals.map((total, side) => total + points[side]);

/**
 * Writes, replaces and erases rounds of real games at random. Each of `rounds` is a `round` for the
 * slate with the `points` that the game gave it, and `expected` adds up those that are on the slate.
 */
function checkEdits(blank, rounds, expected, allowed = () => true) {
  const edit = fc.record({
    kind: fc.constantFrom('write', 'write', 'replace', 'erase'),
    place: fc.nat(),
    picked: fc.constantFrom(...rounds),
  });
  const property = fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
    let [slate, written] = [blank, []];
    for (const { kind, place, picked } of edits) {
      const index = kind === 'write' ? written.length : place % (written.length || 1);
      const added = kind === 'erase' ? [] : [picked];
      const next = written.toSpliced(index, 1, ...added);
      const change = () => corrected(slate, index, added[0]?.round);
      if (allowed(next)) [slate, written] = [change(), next];
      else expect(change).toThrow('already filled');
      expect(scoreOf(slate).totals).toEqual(expected(written));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
}

describe('after any entries and corrections, the totals are those of the game', () => {
  test('Schieber', async () => {
    const options = { multipliers: '2 1 1 2 3 4' };
    const { history } = await played(jass, { ...options, rounds: 40 }, 1);
    const rounds = history.map((past, index) => ({
      round: schieberRound(past, index % 2),
      points: past.points,
      shown: past.tallies.map((it) => (it.melds + it.stoeck) * multiplier(options, past.contract)),
    }));
    const target = 1500;
    checkEdits(slateOf('jass', { ...options, target }), rounds, (written) => {
      let totals = [0, 0];
      for (const { points, shown } of written) {
        if (Math.max(...totals) >= target) break;
        totals = add(totals, Math.max(...add(totals, shown)) >= target ? shown : points);
      }
      return totals;
    });
  });

  test('Coiffeur', async () => {
    const games = await Promise.all([1, 2].map((seed) => played(coiffeur, { rows: 10 }, seed)));
    const rounds = games
      .flatMap(({ history }) => history)
      .map((past, index) => {
        const { team, match, points } = past;
        const counter = index % 2;
        const cards = match
          ? { team, taken: 'match' }
          : { team: counter, taken: teamPoints(past)[counter] };
        return {
          round: { team, row: past.multiplier - 1, cards },
          points: [0, 0].with(team, points),
        };
      });
    checkEdits(
      slateOf('coiffeur', { rows: standardRows({ rows: 10 }) }),
      rounds,
      (written) => written.map(({ points }) => points).reduce(add, [0, 0]),
      (written) =>
        new Set(written.map(({ round }) => `${round.team} ${round.row}`)).size === written.length,
    );
  });

  test('Differenzler', async () => {
    const { history } = await played(differenzler, { exactBonus: true, rounds: 30 }, 1);
    const rounds = history.map(({ predictions, taken, tricks, forehand, differences }) => ({
      round: {
        predictions,
        taken: taken.with(forehand, null),
        tookTrick: taken.map((_, seat) => tricks.some(({ winner }) => winner === seat)),
      },
      points: differences,
    }));
    checkEdits(slateOf('differenzler', { exactBonus: true, rounds: 8 }), rounds, (written) =>
      written
        .slice(0, 8)
        .map(({ points }) => points)
        .reduce(add, [0, 0, 0, 0]),
    );
  });
});

test.each([1, 2, 3, 4])(
  'the slate of game %i names the winners that the game does',
  async (seed) => {
    const schieber = await played(jass, { rounds: 6 }, seed);
    const slate = slateOf(
      'jass',
      { rounds: 6 },
      schieber.history.map((past) => schieberRound(past)),
    );
    expect(scoreOf(slate)).toMatchObject({
      totals: schieber.scores,
      winners: [schieber.winner],
    });

    const { history, winner } = await played(coiffeur, {}, seed);
    const rows = history.map((past) => ({
      team: past.team,
      row: past.multiplier - 1,
      cards: { team: past.team, taken: past.match ? 'match' : teamPoints(past)[past.team] },
    }));
    expect(scoreOf(slateOf('coiffeur', {}, rows)).winners).toEqual([winner]);
    expect(scoreOf(slateOf('coiffeur', {}, rows.slice(1))).winners).toBeUndefined();
  },
);

const round = (changes) => ({ melds: [0, 0], ...changes });
const took = (taken, changes, team = 0) => round({ cards: { team, taken }, ...changes });
const row = (row, taken, counter = 0) => ({ team: 0, row, cards: { team: counter, taken } });
const said = [40, 40, 40, 40];

test.each([
  ['jass', [took(158)], 'a round has 0 to 157 points, not 158'],
  ['jass', [took(156)], 'no card is worth a single point'],
  ['jass', [round({ melds: [30, 0] })], 'no melds add up to 30'],
  ['jass', [round({ melds: [20, 50] })], 'only the team with the best meld'],
  ['jass', [round({ contract: 'obenabe', stoeck: 1 })], 'no Stöck without a trump'],
  ['jass', [round({ stoeck: 1 }), took(60)], 'damaged'],
  ['coiffeur', [row(8, 60)], 'points are written in row 9'],
  ['coiffeur', [row(1, 60), row(1, 60)], 'already filled that row'],
  ['differenzler', [{ predictions: said, taken: [90, 70, null, null] }], 'add up to 160'],
  [
    'differenzler',
    [{ predictions: said.with(1, null), taken: [9, null, null, null] }],
    'must predict before',
  ],
  ['differenzler', [{ predictions: said.with(1, 200), taken: said.map(() => null) }], 'not 200'],
])('%s refuses %j', (form, entries, reason) => {
  expect(() => slateOf(form, {}, entries)).toThrow(reason);
});

describe('Schieber', () => {
  test('a meld wins at once, and the players say which of two teams reached the target first', () => {
    const result = (...entries) => resultOf(slateOf('jass', { target: 100 }, entries))?.en;
    expect(result(took(80), round({ melds: [20, 0] }))).toBe('Won by Team 1');
    expect(result(took(80), took(20, { melds: [20, 0] }))).toBe('Won by Team 1');
    expect(result(took(80), took(120))).toBeUndefined();
    expect(result(took(80), took(120, { first: 1 }))).toBe('Won by Team 2');
  });

  test('a correction that ends the game earlier leaves the later rounds out, but keeps them', () => {
    const slate = slateOf('jass', { target: 300 }, [took(100), took(0), took(20)]);
    const earlier = corrected(slate, 0, took('match', { melds: [50, 0] }));
    expect(scoreOf(earlier)).toMatchObject({ totals: [307, 0], winners: [0], counted: 1 });
    expect(corrected(earlier, 0, took(100))).toEqual(slate);
  });

  test('a round without a contract counts once when multipliers come in', () => {
    const totals = (options) => scoreOf(slateOf('jass', options, [took(100)])).totals;
    expect(totals({ multipliers: '1 5 1 1 3 3' })).toEqual([100, 57]);
    expect(totals({ multipliers: '2 2 2 2 2 2' })).toEqual([200, 114]);
  });

  test('the hill prize goes to the first team at half the target, and brings no points', () => {
    const slate = (...entries) => slateOf('jass', { target: 301, hill: true }, entries);
    expect(hillOf(slate(took(150)))).toBeUndefined();
    const won = slate(took(151), took(0));
    expect(hillOf(won)?.en).toBe('Hill prize: Team 1');
    expect(scoreOf(won).totals).toEqual([151, 163]);

    const together = slate(took(80), took(80));
    expect(hillOf(together)).toBeUndefined();
    const [{ index, answers }] = questionsOf(together);
    expect(hillOf(corrected(together, index, answers[1].round))?.en).toBe('Hill prize: Team 2');
    expect(() => slateOf('jass', { rounds: 12, hill: true })).toThrow('needs a number of points');
  });
});

test.each([
  { kind: 'hearts', tens: false, cards: [97, 0], points: 291 },
  { kind: 'hearts', tens: false, cards: [60, 1], points: 291 },
  { kind: 'hearts', tens: false, cards: ['match', 0], points: 771 },
  { kind: 'hearts', tens: false, cards: ['match', 1], points: 0 },
  { kind: 'misere', tens: false, cards: [20, 0], points: 411 },
  { kind: 'misere', tens: false, cards: ['match', 1], points: 771 },
  { kind: 'misere', tens: false, cards: ['match', 0], points: 0 },
  { kind: 'other', tens: true, cards: [94, 0], points: 27 },
  { kind: 'other', tens: true, cards: [95, 0], points: 30 },
  { kind: 'other', tens: true, cards: ['match', 0], points: 78 },
])('a Coiffeur row $kind ×3 with $cards writes $points', ({ kind, tens, cards, points }) => {
  const slate = slateOf('coiffeur', { rows: [{ kind, multiplier: 3 }], tens }, [row(0, ...cards)]);
  expect(scoreOf(slate).totals).toEqual([points, 0]);
});

test('Differenzler asks whether an exact 0 took a trick before it names a winner', () => {
  const zero = { predictions: [0, 100, 50], taken: [0, 100, null] };
  const slate = slateOf('differenzler', { players: 3, rounds: 1, exactBonus: true }, [zero]);
  expect(scoreOf(slate).winners).toBeUndefined();
  const [{ answers }] = questionsOf(slate);
  expect(answers.map(({ round }) => scoreOf(corrected(slate, 0, round)))).toMatchObject([
    { totals: [-10, -10, 7], winners: [0, 1] },
    { totals: [0, -10, 7], winners: [1] },
  ]);
});
