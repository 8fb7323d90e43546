// How true the coach's chances are, and how often a hint has no reason to give.

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import type { Coach } from '../../src/core/coach.ts';
import { InputError, itemAt } from '../../src/core/errors.ts';
import type { Game, Player } from '../../src/core/game.ts';
import { type Match, playMatch, startMatch, statesOf } from '../../src/core/match.ts';
import { oneOf } from '../../src/core/options.ts';
import { seededRandom, shuffle } from '../../src/core/random.ts';
import { fromRecord, parseRecord, toRecord } from '../../src/core/record.ts';
import { Ratio, sum } from '../../src/core/statistics.ts';
import { type Placement, placementsAt } from '../../src/games/jass/coach/testing.ts';
import * as library from '../../src/games/jass/index.ts';
import type { TableState } from '../../src/games/jass/round.ts';
import { loggedRounds } from './agreement.ts';
import { buildAt, percent } from './levels.ts';

type AnyGame = Game<unknown, TableState>;
type AnyMatch = Match<unknown, TableState>;

export interface CoachSettings {
  readonly form: string;
  /** The level of all the players, unless a `folder` of logs between people is given. */
  readonly level: string;
  readonly folder: string | undefined;
  /** Keeps the games, so that they are played only once. */
  readonly log: string | undefined;
  readonly rounds: number;
  /** How many turns of each round are drawn. */
  readonly turns: number;
  readonly seed: number;
  /** The dist folder of another build, whose coach is measured in place of this one's. */
  readonly build: string | undefined;
}

interface Form {
  readonly game: AnyGame;
  readonly bots: Readonly<Record<string, Player<unknown, unknown>>>;
  createCoach(): Coach<unknown, unknown>;
}

function formOf(name: string, build = library): Form {
  const forms = {
    schieber: { game: build.jass, bots: build.bots, createCoach: build.createCoach },
    coiffeur: {
      game: build.coiffeur,
      bots: build.coiffeurBots,
      createCoach: build.createCoiffeurCoach,
    },
    differenzler: {
      game: build.differenzler,
      bots: build.differenzlerBots,
      createCoach: build.createDifferenzlerCoach,
    },
  };
  return forms[
    oneOf(Object.keys(forms) as (keyof typeof forms)[], name, 'a form')
  ] as unknown as Form;
}

/** Whole games under the default rules, until they hold enough rounds. */
async function matchesFor(settings: CoachSettings): Promise<AnyMatch[]> {
  const { level, folder, log, rounds, seed } = settings;
  const { game, bots } = formOf(settings.form);
  if (folder && settings.form !== 'schieber') throw new InputError('the logs hold only Schieber');
  if (folder) return loggedRounds(folder, rounds) as AnyMatch[];
  const player = bots[oneOf(Object.keys(bots), level, 'a level')];
  const lines = log && existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
  const matches = lines.map((line) => fromRecord(game, parseRecord(line)));
  if (
    matches.some(({ players }) => players.some((it) => it.kind !== 'bot' || it.level !== level))
  ) {
    throw new InputError(`${log} holds the games of another level than ${level}`);
  }
  while (sum(matches.map(({ state }) => state.history.length)) < rounds) {
    const start = startMatch(game, {}, Array(4).fill({ kind: 'bot', level }));
    const players = Array(4).fill(player);
    const match = await playMatch(start, players, { seed: seed + matches.length });
    if (log) appendFileSync(log, `${JSON.stringify(toRecord(match))}\n`);
    matches.push(match);
  }
  return matches;
}

/** The game, its coach, and by round some turns drawn from those that are `wanted`. */
async function drawTurns(
  settings: CoachSettings,
  wanted: (game: AnyGame, state: TableState) => boolean,
) {
  const { game } = formOf(settings.form);
  const build = settings.build ? await buildAt(settings.build) : library;
  const random = seededRandom(settings.seed);
  const rounds = (await matchesFor(settings)).flatMap((match) => {
    const turns = statesOf(match).filter(
      (it) => typeof game.turn(it) === 'number' && wanted(game, it),
    );
    return match.state.history.map((_, round) =>
      shuffle(
        turns.filter(({ history }) => history.length === round),
        random,
      ).slice(0, settings.turns),
    );
  });
  const coach = formOf(settings.form, build).createCoach();
  return { game, coach, random, rounds: rounds.slice(0, settings.rounds) };
}

/** The cards of one round are not independent of each other, so the interval is over rounds. */
function reportBand(rounds: readonly Placement[][], from: number, to: number): void {
  const bands = rounds.map((all) => all.filter((it) => it.percent >= from && it.percent <= to));
  const [stated, error] = [new Ratio(), new Ratio()];
  for (const band of bands) {
    const said = sum(band.map((it) => it.percent / 100));
    stated.add(said, band.length);
    error.add(band.filter((it) => it.wasThere).length - said, band.length);
  }
  const said = stated.value ?? 0;
  const { mean, low, high } = error.mean();
  const found = `${percent(said + mean)} (${percent(said + low)} to ${percent(said + high)})`;
  console.log(
    `  ${from} to ${to} %: said ${percent(said)}, true ${found}, ${bands.flat().length} cards`,
  );
}

export async function measureCalibration(settings: CoachSettings): Promise<void> {
  const { game, coach, random, rounds } = await drawTurns(
    settings,
    (_, it) => it.phase === 'playing',
  );
  const placed: Placement[][] = [];
  for (const turns of rounds) {
    const placements: Placement[] = [];
    for (const state of turns) placements.push(...(await placementsAt(game, coach, state, random)));
    placed.push(placements);
  }
  const players = settings.folder ? 'people' : settings.level;
  console.log(
    `${settings.form}, ${players}, ${rounds.flat().length} turns of ${rounds.length} rounds:`,
  );
  for (let from = 50; from < 100; from += 10) reportBand(placed, from, from + 9);
  reportBand(placed, 100, 100);
}

export async function measureReasons(settings: CoachSettings): Promise<void> {
  const { game, coach, random, rounds } = await drawTurns(
    settings,
    (game, it) => game.moves(it).length > 1,
  );
  const reasons: string[] = [];
  for (const state of rounds.flat()) {
    const view = game.view(state, game.turn(state) as number);
    const advice = await coach.advise(view, { moves: game.moves(state), random });
    reasons.push(itemAt(advice, 0).reason?.en ?? '');
  }
  console.log(`${settings.form}, ${reasons.length} hints:`);
  for (const words of ['for no single reason', 'but wins the game more often']) {
    const count = reasons.filter((reason) => reason.includes(words)).length;
    console.log(`  "${words}": ${count} (${percent(count / reasons.length)})`);
  }
}
