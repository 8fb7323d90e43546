import { InputError } from '../../../core/errors.ts';
import { integer, readOptions } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { penetrationField, type Table, tableFields, tableOf } from '../casino/table.ts';
import { indicesField } from '../counting/options.ts';
import { doublingRamp, type Ramp, rampField, readRamp } from '../counting/ramp.ts';
import { systemField } from '../counting/systems.ts';

export const simulationFields = {
  ...tableFields,
  penetration: penetrationField,
  others: integer(text('Other players', 'Autres joueurs', 'Weitere Spieler'), [0, 6], 0),
  system: systemField,
  indices: indicesField(0, 0),
  ramp: rampField,
  wong: integer(
    text(
      'Sit out below this true count',
      'Passer son tour sous ce compte réel',
      'Aussetzen unter diesem True Count',
    ),
    [-10, 10],
    undefined,
  ),
  spread: integer(
    text(
      'Instead of a ramp, double the bet up to this (1: flat)',
      "Sans rampe, doubler la mise jusqu'à (1 : mise fixe)",
      'Statt Rampe den Einsatz verdoppeln bis (1: fester Einsatz)',
    ),
    [1, 32],
    1,
  ),
  bankroll: integer(
    text('Bankroll, in smallest bets', 'Capital, en mises de base', 'Kapital in Grundeinsätzen'),
    [1, 1_000_000],
    100,
  ),
};

/** A table, its cut card, and how the player bets and counts. */
export interface CasinoSimulationOptions extends Table {
  readonly penetration: number;
  /** The top bet of a counter who doubles for each point above +1; 1 is a flat bet. */
  readonly spread: number;
  /** In smallest bets. */
  readonly bankroll: number;
  /** A counting system's name, or its ten tags from the ace to the ten. Hi-Lo by default. */
  readonly system: string;
  /** The bets from a true count of +1 up, such as `1,2,4,8,12`, instead of a `spread`. */
  readonly ramp: string | undefined;
  /** How many index plays the counter knows, the most valuable first and insurance among them. */
  readonly indices: number;
  /** The counter sits out below this true count. */
  readonly wong: number | undefined;
  /** Players who go before the counter, by the chart. */
  readonly others: number;
}

/** The options once they are checked, with a spread as the ramp that it stands for. */
export interface Simulated extends Table {
  readonly penetration: number;
  readonly others: number;
  readonly system: string;
  readonly indices: number;
  readonly ramp: Ramp;
  readonly wong: number | undefined;
  readonly bankroll: number;
}

const words = {
  rampAndSpread: text(
    'choose either --ramp or --spread',
    'choisissez --ramp ou --spread, pas les deux',
    'entweder --ramp oder --spread wählen',
  ),
  neverPlays: text(
    'with a shuffle before every round the count is always 0, so this player would sit out for ever',
    'avec un mélange avant chaque donne, le compte est toujours de 0 : ce joueur ne jouerait jamais',
    'wenn vor jeder Runde gemischt wird, ist der Stand immer 0, und dieser Spieler setzt immer aus',
  ),
};

/** The count below which to sit out. It refuses one that is never reached at this penetration. */
export function wongFieldAt(penetration: number): typeof simulationFields.wong {
  const { wong } = simulationFields;
  return {
    ...wong,
    read(input, name) {
      const count = wong.read(input, name);
      if (penetration === 0 && (count ?? 0) > 0) throw new InputError(words.neverPlays);
      return count;
    },
  };
}

export function readSimulated(input: unknown): Simulated {
  const { spread, ramp, ...options } = readOptions(simulationFields, input);
  if (ramp !== undefined && spread > 1) throw new InputError(words.rampAndSpread);
  if (options.wong !== undefined) wongFieldAt(options.penetration).read(options.wong, 'wong');
  const bets = ramp === undefined ? doublingRamp(spread) : readRamp(ramp);
  return { ...options, ...tableOf(options), ramp: bets };
}
