import { InputError } from '../../../core/errors.ts';
import { integer, readOptions } from '../../../core/options.ts';
import { text } from '../../../core/text.ts';
import { penetrationField, type Table, tableFields, tableOf } from '../casino/table.ts';
import { doublingRamp, indicesField, type Ramp, rampField, readRamp } from '../counting/options.ts';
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
      'Ne pas jouer sous ce compte réel',
      'Aussetzen unter diesem True Count',
    ),
    [-10, 10],
    undefined,
  ),
  spread: integer(
    text(
      'Instead of --ramp: double the bet at each point of the count, up to this',
      "Au lieu de --ramp : doubler la mise à chaque point du compte, jusqu'à cette limite",
      'Statt --ramp: den Einsatz mit jedem Punkt des Counts verdoppeln, bis zu dieser Grenze',
    ),
    [1, 32],
    1,
  ),
  bankroll: integer(
    text('Bankroll, in minimum bets', 'Capital, en mises minimales', 'Kapital in Mindesteinsätzen'),
    [1, 1_000_000],
    100,
  ),
};

/** A table, its cut card, and how the player bets and counts. */
export interface CasinoSimulationOptions extends Table {
  readonly penetration: number;
  /** The top bet of a counter who doubles for each point above +1; 1 is a flat bet. */
  readonly spread: number;
  /** The bankroll for the risk of ruin, in minimum bets. */
  readonly bankroll: number;
  /** A counting system's name, or its ten tags from the ace to the ten. Hi-Lo by default. */
  readonly system: string;
  /** The bets from a true count of +1 up, such as `1,2,4,8,12`, instead of a `spread`. */
  readonly ramp: string | undefined;
  /** How many index plays the counter knows, the most valuable first and insurance among them. */
  readonly indices: number;
  /** The counter sits out below this true count. */
  readonly wong: number | undefined;
  /** The number of other players. They play before the counter, and follow the chart. */
  readonly others: number;
}

/** The options after checking. A spread has become the ramp that it stands for. */
export interface CheckedOptions extends Omit<CasinoSimulationOptions, 'spread' | 'ramp'> {
  readonly ramp: Ramp;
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
    'wenn vor jeder Runde gemischt wird, ist der Count immer 0, und dieser Spieler setzt immer aus',
  ),
};

/** The field of `wong`, made to refuse a count that is never reached at this penetration. */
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

export function checkOptions(input: unknown): CheckedOptions {
  const { spread, ramp, ...options } = readOptions(simulationFields, input);
  if (ramp !== undefined && spread > 1) throw new InputError(words.rampAndSpread);
  if (options.wong !== undefined) wongFieldAt(options.penetration).read(options.wong, 'wong');
  const bets = ramp === undefined ? doublingRamp(spread) : readRamp(ramp);
  return { ...options, ...tableOf(options), ramp: bets };
}
