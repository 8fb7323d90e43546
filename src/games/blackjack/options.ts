import { InputError } from '../../core/errors.ts';
import { choice, type Fields, integer, readOptions } from '../../core/options.ts';
import { type Text, text } from '../../core/text.ts';
import type { CasinoOptions } from './casino/state.ts';
import { BET_UNIT, penetrationField, tableFields, tableOf } from './casino/table.ts';
import type { SimpleOptions } from './simple/rules.ts';

/** The options of the simple game, or of the casino if `rules` or a table option asks for it. */
export type BlackjackOptions = SimpleOptions | CasinoOptions;

export const STARTING_CHIPS = 1000;
export const MAX_CHIPS = 1_000_000_000;

export const rulesNames = {
  simple: text('Simple: aces count 1', "Simple : l'as vaut 1", 'Einfach: Ass zählt 1'),
  casino: text('Casino, with chips', 'Casino, avec des jetons', 'Casino, mit Chips'),
};

export const rulesField = choice(text('Rules', 'Règles', 'Regeln'), [
  ['simple', rulesNames.simple],
  ['casino', rulesNames.casino],
]);

/** The options that only the casino has. */
export const casinoFields = {
  ...tableFields,
  penetration: penetrationField,
  chips: integer(
    text('Chips to start again with', 'Jetons pour repartir à neuf', 'Chips für einen Neuanfang'),
    [BET_UNIT, MAX_CHIPS],
    STARTING_CHIPS,
  ),
};

export const fields = {
  rules: rulesField,
  ...casinoFields,
  hands: integer(text('Number of hands', 'Nombre de mains', 'Anzahl Runden'), [1, 1000], undefined),
};

function casinoOnly(name: string): Text {
  return text(
    `the option ${name} belongs to the casino rules, not the simple ones`,
    `l'option ${name} concerne les règles du casino, pas les règles simples`,
    `die Option ${name} gehört zu den Casino-Regeln, nicht zu den einfachen`,
  );
}

/** Whether the given options ask for the casino, either with `rules` or with one of its `own`. */
export function wantsCasino(given: object, own: Fields = casinoFields): boolean {
  const values = new Map(Object.entries(given).filter(([, value]) => value !== undefined));
  const named = Object.entries(own).filter(([name]) => values.has(name));
  if (!values.has('rules')) return named.length > 0;
  if (rulesField.read(values.get('rules'), 'rules') === 'casino') return true;
  // A form sends every option, so only one that differs from its default is an error here.
  const stray = named.find(([name, field]) => field.read(values.get(name), name) !== field.default);
  if (stray) throw new InputError(casinoOnly(stray[0]));
  return false;
}

export function readBlackjackOptions(input: unknown = {}): BlackjackOptions {
  const options = readOptions(fields, input);
  if (!wantsCasino(Object(input))) return { hands: options.hands };
  return { ...options, ...tableOf(options), rules: 'casino' };
}
