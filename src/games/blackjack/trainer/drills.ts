// The four drills: what each asks, and what the answers are.

import { InputError, itemAt } from '../../../core/errors.ts';
import { pick, type Random, shuffle } from '../../../core/random.ts';
import { ACTIONS, allowedActions, shapeOf } from '../casino/hand.ts';
import { fullShoe, penetrationField, type Table, tableFields } from '../casino/table.ts';
import type { CounterAtTable } from '../counting/analysis.ts';
import { counterAction, type IndexPlay, questionOf, questionsAbout } from '../counting/plays.ts';
import { countAfter, isBalanced, type System, systemNamed } from '../counting/systems.ts';
import { countText, countWords, playName } from '../counting/words.ts';
import { type Chart, chartAction, type RowPlace, rowName, rowNamed } from '../odds/chart.ts';
import { TEN, VALUES } from '../odds/shoe.ts';
import { points } from '../score.ts';
import type { Tasks } from '../tasks.ts';
import { decisionName } from '../words.ts';
import type { TrainerOptions } from './options.ts';
import type { Draft, Drill } from './trainer.ts';
import { questionWords as words } from './words.ts';

/** Only the rules that differ from their defaults, so that adding a rule changes no stored key. */
function tableKey(table: Table): string[] {
  return Object.entries(tableFields).flatMap(([name, field]) => {
    const value = table[name as keyof Table];
    return value === field.default ? [] : [`${name}=${value}`];
  });
}

/** Two card values for a row of the chart. A total gets a pair only if nothing else makes it. */
function valuesFor({ kind, value }: RowPlace, random: Random): readonly number[] {
  if (kind === 'pair') return [value, value];
  if (kind === 'soft') return [1, value - 11];
  const lows = VALUES.filter((low) => low > 1 && low < value - low && value - low <= TEN);
  const low = lows.length > 0 ? pick(lows, random) : value / 2;
  return [low, value - low];
}

/** Leaves out the obvious totals, such as 7 and 19, and soft 12, which is always a pair of aces. */
function isWorthAsking({ kind, value }: RowPlace): boolean {
  return kind === 'pair' || (kind === 'soft' ? value > 12 : value >= 8 && value <= 17);
}

/** Asks for a cell of the chart. Its topics are cells, such as `hard16 10`. */
export function chartDrill(chart: Chart, system: System): Drill {
  const { table } = chart;
  const rows = chart.rows.filter(isWorthAsking);
  const cells = new Map<string, { row: RowPlace; up: number }>(
    rows.flatMap((row) => VALUES.map((up) => [`${rowName(row)} ${up}`, { row, up }] as const)),
  );
  return {
    key: ['chart', ...tableKey(table)].join(' '),
    decks: table.decks,
    pickTopic: (random) => `${rowName(pick(rows, random))} ${pick(VALUES, random)}`,
    draft(topic, random) {
      const cell = cells.get(topic);
      if (!cell) return undefined;
      const values = shuffle(valuesFor(cell.row, random), random);
      const moves = allowedActions(shapeOf(values), table);
      const answer = chartAction(chart, shapeOf(values), cell.up, moves);
      return {
        values: [...values, cell.up],
        ask(cards, seen) {
          const [hand, up] = [cards.slice(0, 2), itemAt(cards, 2)];
          const name = decisionName({ cards: hand, up: cell.up, open: moves });
          const [prompt, solution] = [words.whatChart, words.solution(name, answer)];
          const counted = countText(system, [...seen, ...cards], table.decks);
          const optionalCount = words.afterShuffle(counted, seen.length === 0);
          return { kind: 'hand', hand, up, moves, optionalCount, name, prompt, answer, solution };
        },
      };
    },
  };
}

const CARDS_IN_A_RUN = 10;

/** Asks for the running count, which goes on through the shoe. Its topics are runs of card values. */
export function runningDrill(system: System, decks: number): Drill {
  return {
    key: `running ${system.name}`,
    decks,
    pickTopic: (random) =>
      shuffle(fullShoe(1), random).slice(-CARDS_IN_A_RUN).map(points).join(' '),
    draft: (topic) => ({
      values: topic.split(' ').map(Number),
      ask(cards, seen) {
        const from = countAfter(system, seen, decks).running;
        const answer = countAfter(system, [...seen, ...cards], decks).running;
        return {
          kind: 'cards',
          cards,
          from,
          system,
          name: words.countOn(from, seen.length === 0),
          prompt: words.whatRunning,
          answer,
          solution: words.running(system, cards.map(points), from, answer),
        };
      },
    }),
  };
}

/** Asks for the true count. A topic is a running count and the decks discarded, such as `7 2.5`. */
export function trueDrill(decks: number): Drill {
  const step = decks > 2 ? 0.5 : 0.25;
  const trays = Array.from({ length: (0.75 * decks) / step }, (_, place) => (place + 1) * step);
  return {
    key: `true decks=${decks}`,
    decks,
    pickTopic(random) {
      const discarded = pick(trays, random);
      // True counts from -4 to +8: the high ones matter more.
      return `${Math.round((random(121) / 10 - 4) * (decks - discarded))} ${discarded}`;
    },
    draft(topic) {
      const [running = Number.NaN, discarded = 0] = topic.split(' ').map(Number);
      if (!Number.isInteger(running) || !trays.includes(discarded)) return undefined;
      const answer = Math.floor(running / (decks - discarded));
      return {
        values: [],
        ask: () => ({
          kind: 'tray',
          decks,
          discarded,
          name: words.runningIs(running),
          prompt: words.whatTrue,
          answer,
          solution: words.true(running, decks - discarded, answer),
        }),
      };
    },
  };
}

function indexDraft(counter: CounterAtTable, play: IndexPlay, random: Random): Draft {
  const { chart, system } = counter;
  // The count is close to the index, and below it half of the time.
  const count = play.index - 2 + random(4);
  const row = rowNamed(play.hand);
  const values = row ? valuesFor(row, random) : [2 + random(9), 2 + random(9)];
  const shape = shapeOf(values);
  const asked = questionsAbout(chart, shape, play.up, allowedActions(shape, chart.table)).find(
    ({ action }) => action === questionOf(play),
  );
  // Actions that come before the one asked about, such as surrender, would hide its index.
  const open = ACTIONS.filter((it) => it === asked?.action || asked?.others.includes(it));
  const insurance = count >= play.index ? 'insure' : 'decline';
  const answer = row ? counterAction(counter, shape, play.up, open, count) : insurance;
  return {
    values: [...shuffle(values, random), play.up],
    ask: (cards) => ({
      kind: 'hand',
      hand: cards.slice(0, 2),
      up: itemAt(cards, 2),
      moves: row ? open : ['insure', 'decline'],
      name: playName(play),
      givenCount: words.countIs(system, count),
      prompt: words.whatIndex,
      answer,
      solution: words.byIndex(play, count, answer),
    }),
  };
}

/** Asks for an index play. Its topics are the counter's plays, such as `hard16 10 stand`. */
function indexDrill(counter: CounterAtTable, penetration: number): Drill {
  const { chart, system, plays } = counter;
  const topicOf = (play: IndexPlay): string =>
    `${play.hand} ${play.up} ${questionOf(play) ?? 'insure'}`;
  const dealt = penetration === penetrationField.default ? [] : [`penetration=${penetration}`];
  return {
    key: ['indices', system.name, ...tableKey(chart.table), ...dealt].join(' '),
    decks: chart.table.decks,
    pickTopic: (random) => topicOf(pick(plays, random)),
    draft(topic, random) {
      const play = plays.find((it) => topicOf(it) === topic);
      return play && indexDraft(counter, play, random);
    },
  };
}

/** The drill that the options ask for. `tasks` compute what it needs, here or in a worker. */
export async function chooseDrill(
  table: Table,
  options: TrainerOptions,
  tasks: Tasks,
): Promise<Drill> {
  const system = systemNamed(options.system);
  if (options.drill === 'chart') return chartDrill(await tasks.strategyChart(table), system);
  if (options.drill === 'running') return runningDrill(system, table.decks);
  if (options.drill === 'true') {
    if (!isBalanced(system)) throw new InputError(words.noTrueCount(system));
    return trueDrill(table.decks);
  }
  const { penetration = penetrationField.default } = options;
  const counter = await tasks.deriveCounter({ ...table, system: system.name, penetration });
  if (counter.plays.length === 0) throw new InputError(countWords.noPlays);
  return indexDrill({ ...counter, plays: counter.plays.slice(0, options.indices) }, penetration);
}
