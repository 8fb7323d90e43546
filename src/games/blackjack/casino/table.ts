import { deck } from '../../../cards/card.ts';
import type { Pile } from '../../../cards/pile.ts';
import { choice, flag, integer, readOptions } from '../../../core/options.ts';
import { text, verbatim } from '../../../core/text.ts';

/** The house rules of a casino table. */
export interface Table {
  readonly decks: number;
  /** The dealer draws on a soft 17. */
  readonly h17: boolean;
  /** A split hand may double. */
  readonly das: boolean;
  /** Late surrender: half the bet comes back, unless the dealer has blackjack. */
  readonly surrender: boolean;
  /** How many hands splitting can make. Aces are split only once. */
  readonly maxHands: number;
  /** Without one the dealer cannot peek, and a blackjack takes doubled and split stakes too. */
  readonly holeCard: boolean;
  readonly pays: '3:2' | '6:5';
}

export const MAX_HANDS = 4;

export const tableFields = {
  decks: integer(text('Decks', 'Jeux de cartes', 'Kartendecks'), [1, 8], 6),
  h17: flag(
    text('Dealer hits soft 17', 'Le croupier tire sur 17 souple', 'Dealer zieht bei Soft 17'),
  ),
  das: flag(text('Double after split', 'Doubler après séparation', 'Verdoppeln nach Teilen'), true),
  surrender: flag(text('Late surrender', 'Abandon permis', 'Aufgeben erlaubt')),
  maxHands: integer(
    text(
      'Most hands by splitting',
      'Mains par séparation, au plus',
      'Höchstzahl Hände beim Teilen',
    ),
    [1, MAX_HANDS],
    MAX_HANDS,
  ),
  holeCard: flag(
    text('Dealer takes a hole card', 'Carte cachée du croupier', 'Verdeckte Karte des Dealers'),
    true,
  ),
  pays: choice(text('Blackjack pays', 'Le blackjack paie', 'Blackjack zahlt'), [
    ['3:2', verbatim('3:2')],
    ['6:5', verbatim('6:5')],
  ]),
};

export const penetrationField = integer(
  text(
    'Percent of the shoe dealt (0: shuffle every round)',
    'Pourcentage du sabot distribué (0 : mélange à chaque coup)',
    'Gespielter Teil des Schlittens in % (0: jede Runde mischen)',
  ),
  [0, 90],
  75,
);

/** Checks the house rules among `options`, ignores the rest, and fills in the defaults. */
export function tableOf(options: Partial<Table> = {}): Table {
  const rules = Object.entries(options).filter(([name]) => Object.hasOwn(tableFields, name));
  return readOptions(tableFields, Object.fromEntries(rules));
}

/** The smallest bet and the step between bets: 3:2, 6:5 and half of it are whole chips. */
export const BET_UNIT = 10;

/** What a blackjack wins for each `BET_UNIT` staked. */
export const NATURAL_PAYS = { '3:2': 15, '6:5': 12 } as const;

export function fullShoe(decks: number): Pile {
  return Array.from({ length: decks }, () => deck()).flat();
}

/** Half a deck always finishes a round without splits, so only splits can empty a shoe. */
const RESERVE = 26;

/** The cut card: no round starts with this many cards left, or fewer. */
export function cardsBehindCut(decks: number, penetration: number): number {
  const size = decks * 52;
  return Math.max(RESERVE, size - Math.max(1, Math.floor((size * penetration) / 100)));
}
