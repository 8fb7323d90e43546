// Reads each reason as a player would, and counts what it claims on the deals that were sampled,
// played through again by the plain rules.

import { expect, test, vi } from 'vitest';
import { suitOf } from '../../../cards/card.ts';
import { parseCards } from '../../../cards/notation.ts';
import { playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { seededRandom } from '../../../core/random.ts';
import { sum } from '../../../core/statistics.ts';
import { search as coiffeurSearch } from '../coiffeur/search.ts';
import { partsOf } from '../coiffeur/state.ts';
import { moveName as coiffeurName } from '../coiffeur/words.ts';
import { search as differenzlerSearch } from '../differenzler/search.ts';
import { predictedBy } from '../differenzler/state.ts';
import { moveName as differenzlerName } from '../differenzler/words.ts';
import * as library from '../index.ts';
import { trickPoints } from '../points.ts';
import { withCard } from '../round.ts';
import { multiplier } from '../schieber/options.ts';
import { search } from '../schieber/search.ts';
import { moveName } from '../schieber/words.ts';
import { estimate } from '../search/estimates.ts';
import { strongest } from './reasons.ts';
import { withPlayouts } from './traces.ts';

vi.mock('./reasons.ts', { spy: true });

const SETTINGS = { deals: 64 };

const schieber = [library.jass, library.bots, library.createCoach(SETTINGS), search, moveName];
const coiffeur = [
  library.coiffeur,
  library.coiffeurBots,
  library.createCoiffeurCoach(SETTINGS),
  coiffeurSearch,
  coiffeurName,
];
const differenzler = [
  library.differenzler,
  library.differenzlerBots,
  library.createDifferenzlerCoach(SETTINGS),
  differenzlerSearch,
  differenzlerName,
];

/** A sampled round to its end, and the questions that reasons ask of it. */
function replay(view, move, { contract, tricks: traced }) {
  const { seat, round, handSizes, options } = view;
  const start = { ...round, contract, trick: { leader: traced[0].leader, cards: [] } };
  const cards = traced.flatMap((trick) => trick.cards);
  const all = cards.reduce((it, card) => withCard(it, card, handSizes.length), start).tricks;
  const tricks = all
    .map((trick, index) => ({
      ...trick,
      by: (card) => (trick.leader + trick.cards.indexOf(card)) % handSizes.length,
      points: trickPoints(trick.cards, index + 1, contract),
      you: trick.winner === seat,
      partner: trick.winner === (seat + 2) % 4,
      team: trick.winner % 2 === seat % 2,
      others: trick.winner % 2 !== seat % 2,
    }))
    .slice(round.tricks.length);
  const points = (who, some = tricks) => sum(some.filter((it) => it[who]).map((it) => it.points));
  const holding = (name) => tricks.find((it) => it.cards.includes(parseCards(name)[0]));
  return {
    ...{ seat, contract, options, all, tricks, points, holding },
    now: tricks[0],
    later: tricks.slice(1),
    count: (who, some = tricks) => some.filter((it) => it[who]).length,
    isTrump: (card) => suitOf(card) === contract,
    miss: () => round.taken[seat] + points('you') - (predictedBy(move) ?? round.predictions[seat]),
  };
}

/** `#` is the figure and `@` a card. */
const CLAIMS = {
  'takes the trick #': (it) => it.now.you,
  'your partner takes the trick #': (it) => it.now.partner,
  'your team takes the trick #': (it) => it.now.team,
  'this trick brings your team about #': (it) => it.points('team', [it.now]),
  'this trick brings you about #': (it) => it.points('you', [it.now]),
  'this trick gives the opponents about #': (it) => it.points('others', [it.now]),
  'draws #': ({ now, seat, isTrump }) =>
    now.cards.filter((card) => isTrump(card) && now.by(card) % 2 !== seat % 2).length,
  'keeps @, which then takes a trick #': (it, card) => it.holding(card).you,
  'sets up @, which takes a trick #': (it, card) => it.holding(card).you,
  'lets @ take a trick #': (it, card) => it.holding(card).you,
  '@ takes a trick #': (it, card) => it.holding(card).you,
  'keeps @, which wins you the lead and then the next trick #': ({ holding, tricks, seat }, card) =>
    holding(card).you &&
    holding(card).leader !== seat &&
    !!tricks[tricks.indexOf(holding(card)) + 1]?.you,
  'your team gets the points of @ #': (it, card) => it.holding(card).team,
  'the opponents trump about #': ({ tricks, isTrump }) =>
    tricks.filter(({ others, cards }) => others && cards.findIndex(isTrump) > 0).length,
  'you take about # of the later': (it) => it.count('you', it.later),
  'your partner takes about # of the later': (it) => it.count('partner', it.later),
  'your team takes the last trick #': (it) => it.tricks.at(-1).team,
  'the later tricks bring your team about #': (it) => it.points('team', it.later),
  'the later tricks bring you about #': (it) => it.points('you', it.later),
  'your team makes a match #': (it) => it.all.every(({ winner }) => winner % 2 === it.seat % 2),
  'the opponents make a match #': (it) => it.all.every(({ winner }) => winner % 2 !== it.seat % 2),
  'your team takes about # of the tricks': (it) => it.count('team'),
  'your partner takes about # of the tricks': (it) => it.count('partner'),
  'the tricks bring your team about #': (it) => it.points('team'),
  'the round counts ×#': (it) => multiplier(it.options, it.contract),
  'you fall short by #': (it) => Math.max(0, -it.miss()),
  'you go over by #': (it) => Math.max(0, it.miss()),
  'you fall short #': (it) => it.miss() < 0,
  'you go over #': (it) => it.miss() > 0,
  'you hit your prediction #': (it) => it.miss() === 0,
};

/** What is claimed without a figure for the other move, or from the estimates. */
const STATEMENTS = {
  'as good as': ({ best, other }) => best.payoff - other.payoff <= Math.max(other.margin, 5),
  'is no better in points than': ({ best, other }) =>
    best.gain <= other.gain && best.winChance > other.winChance,
  'keeps the row ×#, which should bring about # points later, against #': (
    { other },
    times,
    later,
    now,
  ) =>
    times === partsOf(other.move).multiplier &&
    near(later, other.own - other.gain) &&
    near(now, other.own) &&
    later > now,
  'keeps the row ×#, worth about # points later, and uses one worth #': (
    { best, other },
    times,
    later,
    used,
  ) =>
    times === partsOf(other.move).multiplier &&
    near(later, other.own - other.gain) &&
    near(used, best.own - best.gain) &&
    later > used,
  'the row brings about # points now, against #': ({ best }, now, later) =>
    near(now, best.own) && near(later, best.own - best.gain) && now > later,
  'scores about # points more': ({ best, other }, more) =>
    Math.abs(best.own - other.own - more) <= 1,
  'after a pass, an opponent has to choose': ({ best, other, mean }) =>
    mean(best.move === 'pass' ? best : other, ({ now, seat }) => now.leader % 2 !== seat % 2) === 1,
  'your partner then chooses #': ({ best, mean }, share) =>
    near(share, 100 * mean(best, ({ now, seat }) => now.leader === (seat + 2) % 4), 1),
  'after a pass, the opponents would choose #': ({ other, mean }, share) =>
    near(share, 100 * mean(other, ({ now, seat }) => now.leader % 2 !== seat % 2), 1),
};

function near(said, counted, rounding = 0.5) {
  return Math.abs(said - counted) <= rounding + 1e-9;
}

/** A figure as it was written, or a bound such as "over 95". */
function fits(said, counted, rounding) {
  if (said === 'over 95') return counted > 95;
  return said === 'under 5' ? counted < 5 : near(+said, counted, rounding);
}

const FIGURE = '(over 95|under 5|[\\d.]+)';

function read(kind, reason, ending = '') {
  const pattern = kind.replaceAll('#', FIGURE).replace('@', '(?<card>\\w+[♠♦♣♥])');
  return new RegExp(`(?:^|[;:] )${pattern}${ending}`).exec(reason);
}

/** The kind of a reason, once it has been found true. */
function check(reason, pair) {
  for (const [kind, holds] of Object.entries(STATEMENTS)) {
    const said = read(kind, reason);
    if (!said) continue;
    expect(holds(pair, ...said.slice(1).map(Number)), reason).toBe(true);
    return kind;
  }
  for (const [kind, count] of Object.entries(CLAIMS)) {
    const said = read(kind, reason, `.*, against ×?${FIGURE}( %)?`);
    if (!said) continue;
    const [own, others, percent] = said.slice(-3);
    const counted = [pair.best, pair.other].map(
      (tried) => (percent ? 100 : 1) * pair.mean(tried, (it) => count(it, said.groups?.card)),
    );
    const rounding = percent || reason.includes('point') ? 0.5 : 0.05;
    const right = fits(own, counted[0], rounding) && fits(others, counted[1], rounding);
    expect([right, own === others], `${reason}: ${counted}`).toEqual([true, false]);
    return kind;
  }
  throw new Error(`Unchecked: ${reason}`);
}

/** Checks the reasons of a position, and those that lost to a stronger one. Gives their kinds. */
async function kindsAt([game, , coach, { runPlayouts }, nameOf], state) {
  const view = game.view(state, game.turn(state));
  const prompt = () => ({ moves: game.moves(state), random: seededRandom(1) });
  strongest.mockClear();
  const [first, ...others] = await coach.advise(view, prompt());
  const weighed = strongest.mock.calls.slice(0, 12);
  const estimates = await estimate(runPlayouts, view, prompt(), { ...SETTINGS, forCoach: true });
  const tried = new Map(withPlayouts(view, estimates).map((it) => [it.move, it]));
  const replays = new Map();
  const mean = ({ move }, count) => {
    if (!replays.has(move))
      replays.set(
        move,
        tried.get(move).playouts.map((it) => replay(view, move, it)),
      );
    return sum(replays.get(move).map((it) => Number(count(it)))) / SETTINGS.deals;
  };
  const against = (move) => ({ best: tried.get(first.move), other: tried.get(move), mean });

  const level = others.every(({ rebuttal }) => rebuttal.en.startsWith('as good as'));
  if (level) expect(first.reason.en).toMatch(others.length > 0 ? /about equal/ : /only choice/);
  else expect(others.some(({ rebuttal }) => first.reason.en.endsWith(rebuttal.en))).toBe(true);
  // Of 157 other predictions, some will do.
  const shown = others
    .filter((_, at) => at < (others.length > 50 ? 6 : 24) || at % 40 === 0)
    .map(({ move, rebuttal }) => {
      const named = /against (?:over |under )?[\d.×]+( %)? with (.*?)(;|$)/.exec(rebuttal.en)?.[2];
      if (named && !partsOf(first.move)) expect(named).toContain(nameOf(move).en);
      return check(rebuttal.en, against(move));
    });
  const unshown = weighed.flatMap(([pair, measures]) =>
    measures.flatMap((measure) => {
      const reason = strongest(pair, [measure]);
      return reason ? [check(reason.en, against(pair.other.move))] : [];
    }),
  );
  return [...shown, ...unshown];
}

test('every kind of reason is true of the deals that were sampled', async () => {
  const every = (nth) => (state, at) => state.phase === 'calling' || at % nth === 0;
  const kinds = new Set();
  for (const [form, options, wanted, seed = 5] of [
    [schieber, { rounds: 2, rules: 'swisslos' }, every(3)],
    [
      coiffeur,
      { rows: 10 },
      (state, at) => (at < 40 ? every(6)(state, at) : state.phase === 'calling' && at < 400),
    ],
    [coiffeur, {}, (_, at) => at === 2, 4],
    [differenzler, { rounds: 1, exactBonus: true }, every(2)],
    [differenzler, { rounds: 1, players: 3 }, every(6)],
    [differenzler, { rounds: 2, open: true }, (_, at) => at === 78, 32],
  ]) {
    const [game, bots] = form;
    const players = Array(options.players ?? 4).fill(bots.medium);
    const match = await playMatch(startMatch(game, options), players, { seed });
    for (const state of statesOf(match).filter(wanted)) {
      if (typeof game.turn(state) !== 'number') continue;
      for (const kind of await kindsAt(form, state)) kinds.add(kind);
    }
  }
  const unseen = Object.keys({ ...CLAIMS, ...STATEMENTS }).filter((kind) => !kinds.has(kind));
  expect(unseen).toEqual([]);
});
