import { deck } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { InputError } from '../../../core/errors.ts';
import { choice, flag, integer, readOptions } from '../../../core/options.ts';
import { type Text, text, verbatim } from '../../../core/text.ts';

/** The house rules of a casino table. */
export interface Table {
  readonly decks: number;
  /** The dealer draws on a soft 17. */
  readonly h17: boolean;
  /** A split hand may double. */
  readonly das: boolean;
  /** Late surrender: half the bet comes back, unless the dealer has blackjack. */
  readonly surrender: boolean;
  /** How many hands splitting can make. */
  readonly maxHands: number;
  /** Without a hole card the dealer cannot peek, so a blackjack takes doubles and splits too. */
  readonly holeCard: boolean;
  readonly pays: '3:2' | '6:5' | '1:1' | '2:1';
  /** Which two-card hands may double: all of them, or only these hard totals. */
  readonly double: 'any' | '9-11' | '10-11';
  /** Aces split like any other pair, and not just once. */
  readonly resplitAces: boolean;
  /** A split ace plays on like any other split hand, instead of getting one card. */
  readonly hitSplitAces: boolean;
  /** Surrender comes before the dealer's blackjack, so half the bet always comes back. */
  readonly earlySurrender: boolean;
  /** Without a hole card, the dealer's blackjack takes the first bet and returns the others. */
  readonly originalBetsOnly: boolean;
}

export const MAX_HANDS = 4;

export const tableFields = {
  decks: integer(text('Decks', 'Jeux de cartes', 'Kartendecks'), [1, 8], 6),
  pays: choice(text('Blackjack pays', 'Le blackjack paie', 'Blackjack zahlt'), [
    ['3:2', verbatim('3:2')],
    ['6:5', verbatim('6:5')],
    ['1:1', verbatim('1:1')],
    ['2:1', verbatim('2:1')],
  ]),
  h17: flag(
    text('Dealer hits soft 17', 'Le croupier tire sur 17 souple', 'Dealer zieht bei Soft 17'),
  ),
  double: choice(text('Doubling allowed on', 'Doubler est permis sur', 'Verdoppeln erlaubt bei'), [
    ['any', text('Any total', 'Tout total', 'Jeder Summe')],
    ['9-11', verbatim('9–11')],
    ['10-11', verbatim('10–11')],
  ]),
  das: flag(text('Double after split', 'Doubler après séparation', 'Verdoppeln nach Teilen'), true),
  maxHands: integer(
    text('Maximum hands after splits', 'Maximum de mains séparées', 'Höchstzahl geteilter Hände'),
    [1, MAX_HANDS],
    MAX_HANDS,
  ),
  resplitAces: flag(text('Resplit aces', 'Reséparer les as', 'Asse erneut teilen')),
  hitSplitAces: flag(
    text('Draw to split aces', 'Tirer sur les as séparés', 'Auf geteilte Asse ziehen'),
  ),
  surrender: flag(text('Late surrender', 'Abandon tardif', 'Spätes Aufgeben')),
  earlySurrender: flag(text('Early surrender', 'Abandon anticipé', 'Frühes Aufgeben')),
  holeCard: flag(
    text('Dealer takes a hole card', 'Carte cachée du croupier', 'Verdeckte Karte des Dealers'),
    true,
  ),
  originalBetsOnly: flag(
    text(
      "Dealer's blackjack takes the original bet only",
      'Le blackjack du croupier ne prend que la mise initiale',
      'Blackjack des Dealers nimmt nur den Grundeinsatz',
    ),
  ),
};

/** The rules that cannot be combined with some other rule. */
const CONFLICTS: readonly {
  readonly rule: keyof Table;
  excludedBy(table: Partial<Table>): boolean;
  readonly cause: Text;
}[] = [
  {
    rule: 'earlySurrender',
    excludedBy: ({ surrender }) => surrender === true,
    cause: text(
      'surrender is either late or early, not both',
      "l'abandon est tardif ou anticipé, pas les deux",
      'Aufgeben ist entweder spät oder früh, nicht beides',
    ),
  },
  {
    rule: 'originalBetsOnly',
    excludedBy: ({ holeCard }) => holeCard !== false,
    cause: text(
      'the rule "original bets only" needs a table with no hole card',
      'la règle « mise initiale seulement » demande une table sans carte cachée',
      'die Regel «nur Grundeinsatz» braucht einen Tisch ohne verdeckte Karte',
    ),
  },
  {
    rule: 'resplitAces',
    excludedBy: ({ maxHands }) => Number(maxHands) < 3,
    cause: text(
      'to resplit aces, a table must allow 3 or 4 hands',
      'pour reséparer les as, la table doit permettre 3 ou 4 mains',
      'um Asse erneut zu teilen, muss der Tisch 3 oder 4 Hände erlauben',
    ),
  },
  {
    rule: 'hitSplitAces',
    excludedBy: ({ maxHands }) => Number(maxHands) < 2,
    cause: text(
      'to draw to split aces, a table must allow at least 2 hands',
      'pour tirer sur les as séparés, la table doit permettre au moins 2 mains',
      'um auf geteilte Asse zu ziehen, muss der Tisch mindestens 2 Hände erlauben',
    ),
  },
];

/** The rules that a form should not offer beside those chosen so far. */
export function excludedRules(chosen: Partial<Table>): string[] {
  return CONFLICTS.filter(({ excludedBy }) => excludedBy(chosen)).map(({ rule }) => rule);
}

export const penetrationField = integer(
  text(
    'Percentage of the shoe dealt before a shuffle',
    'Pourcentage du sabot distribué avant de mélanger',
    'Anteil des Schlittens in %, der vor dem Mischen gespielt wird',
  ),
  [0, 90],
  75,
);

/** Checks the house rules among `options`, ignores the rest, and fills in the defaults. */
export function tableOf(options: Partial<Table> = {}): Table {
  const rules = Object.entries(options).filter(([name]) => Object.hasOwn(tableFields, name));
  const table = readOptions(tableFields, Object.fromEntries(rules));
  const conflict = CONFLICTS.find(({ rule, excludedBy }) => table[rule] && excludedBy(table));
  if (conflict) throw new InputError(conflict.cause);
  return table;
}

/** The minimum bet and the step between bets. With 10, every payout is a whole number of chips. */
export const BET_UNIT = 10;

/** What a blackjack wins for each `BET_UNIT` staked. */
export const NATURAL_PAYS = { '3:2': 15, '6:5': 12, '1:1': 10, '2:1': 20 } as const;

export function fullShoe(decks: number): Pile {
  return Array.from({ length: decks }, () => deck()).flat();
}

/** Half a deck always finishes a round without splits, so only splits can empty a shoe. */
const RESERVE = 26;

/** The shoe is shuffled before the next round once no more than this many cards are left. */
export function cardsBehindCut(decks: number, penetration: number): number {
  const size = decks * 52;
  return Math.max(RESERVE, size - Math.max(1, Math.floor((size * penetration) / 100)));
}

export const namedTablesLabel = text('Casino table', 'Table de casino', 'Casinotisch');

/** Rules that are typical of a place, though every casino has its own. */
export const NAMED_TABLES: readonly { readonly name: Text; readonly table: Table }[] = [
  { name: verbatim('Standard'), table: tableOf() },
  {
    name: verbatim('Las Vegas'),
    table: tableOf({ h17: true, surrender: true, resplitAces: true }),
  },
  { name: verbatim('Atlantic City'), table: tableOf({ decks: 8, surrender: true }) },
  { name: verbatim('Reno'), table: tableOf({ decks: 1, h17: true, double: '10-11', das: false }) },
  {
    name: text('Europe', 'Europe', 'Europa'),
    table: tableOf({ holeCard: false, double: '9-11', maxHands: 2 }),
  },
];
