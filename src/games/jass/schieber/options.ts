import { type Card, SUITS } from '../../../cards/card.ts';
import { InputError } from '../../../core/errors.ts';
import { choice, flag, integer, parsed, readOptions } from '../../../core/options.ts';
import { quote, text } from '../../../core/text.ts';
import { CONTRACTS, type Contract } from '../contracts.ts';
import type { MeldScale } from './melds.ts';

interface Setting {
  readonly contracts: readonly Contract[];
  /** A contract that is not listed counts once. */
  readonly multipliers: Readonly<Partial<Record<Contract, number>>>;
  /** Whoever holds it is forehand in the first round. Swisslos names the seven of roses (hearts). */
  readonly openingCard: Card;
  readonly target?: number;
  readonly rounds?: number;
}

const PLAIN = { contracts: CONTRACTS, multipliers: {}, openingCard: 'D7' } as const;
const SWISS = { spades: 2, clubs: 2, obenabe: 3, undenufe: 3 };

const SETTINGS = {
  plain: { ...PLAIN, target: 1000 },
  swisslos: { ...PLAIN, multipliers: SWISS, openingCard: 'H7', target: 2500 },
  'undenufe-x4': {
    ...PLAIN,
    multipliers: { ...SWISS, undenufe: 4 },
    openingCard: 'H7',
    target: 3000,
  },
  romandie: { ...PLAIN, contracts: SUITS, target: 1000 },
  'pique-double': { ...PLAIN, contracts: SUITS, multipliers: { spades: 2 }, target: 1500 },
  tournament: { ...PLAIN, rounds: 12 },
} as const satisfies Record<string, Setting>;

/** A named set of rules, and the house rules that change it. */
export interface JassOptions {
  /** Sets the contracts, their multipliers and the usual end of the game. */
  readonly rules: keyof typeof SETTINGS;
  readonly target: number | undefined;
  /** Ends the game after this many rounds, in favour of the higher total. */
  readonly rounds: number | undefined;
  /** False leaves out Stöck too. */
  readonly melds: boolean;
  readonly meldScale: MeldScale;
  /** Whether both teams score when their best melds are equal, instead of the earlier one. */
  readonly sharedMelds: boolean;
  readonly matchBonus: boolean;
  /** What counts first when both teams could reach the target in the first trick. */
  readonly counting: 'stoeck-melds-trick' | 'stoeck-trick-melds';
  /** Whether the first dealer is drawn at random, instead of forehand being whoever holds a seven. */
  readonly drawDealer: boolean;
  /** Replaces the multipliers, as in `2 1 1 2 3 4`: spades, hearts, diamonds, clubs, top-down, bottom-up. */
  readonly multipliers?: string | undefined;
}

/** The contracts in the order in which `multipliers` lists them. */
export const MULTIPLIED = ['spades', 'hearts', 'diamonds', 'clubs', 'obenabe', 'undenufe'] as const;
export const MAX_MULTIPLIER = 20;

/** Reads six numbers, and normalises them, so that equal multipliers give equal options. */
function parseMultipliers(typed: string): string {
  const numbers = typed.split(/[\s,;/x×]+/i).filter((word) => word !== '');
  const fits = (word: string): boolean =>
    /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= MAX_MULTIPLIER;
  if (numbers.length === MULTIPLIED.length && numbers.every(fits)) {
    return numbers.map(Number).join(' ');
  }
  throw new InputError(
    text(
      `multipliers must be six whole numbers from 1 to ${MAX_MULTIPLIER}, for spades, hearts, diamonds, clubs, top-down and bottom-up, not ${quote(typed)}`,
      `multipliers doit être six nombres entiers de 1 à ${MAX_MULTIPLIER}, pour pique, cœur, carreau, trèfle, de haut en bas et de bas en haut, et non ${quote(typed)}`,
      `multipliers muss sechs ganze Zahlen von 1 bis ${MAX_MULTIPLIER} sein, für Pik, Herz, Karo, Kreuz, Obenabe und Undenufe, nicht ${quote(typed)}`,
    ),
  );
}

export const fields = {
  rules: choice(text('Rules', 'Règles', 'Regeln'), [
    ['plain', text('Plain: all ×1', 'Simple : tout ×1', 'Einfach: alles ×1')],
    ['swisslos', text('Swisslos: ×1, ×2, ×3', 'Swisslos : ×1, ×2, ×3', 'Swisslos: ×1, ×2, ×3')],
    [
      'undenufe-x4',
      text('Swisslos, bottom-up ×4', 'Swisslos, de bas en haut ×4', 'Swisslos, Undenufe ×4'),
    ],
    [
      'romandie',
      text('Romandie: suits only', 'Romandie : toujours un atout', 'Romandie: nur Farben'),
    ],
    ['pique-double', text('Romandie, spades ×2', 'Romandie, pique double', 'Romandie, Pik ×2')],
    ['tournament', text('Tournament: 12 rounds', 'Tournoi : 12 donnes', 'Turnier: 12 Runden')],
  ]),
  target: integer(
    text('Points to win', 'Points pour gagner', 'Zielpunkte'),
    [1, 50_000],
    undefined,
  ),
  rounds: integer(
    text('Number of rounds', 'Nombre de donnes', 'Anzahl Runden'),
    [1, 500],
    undefined,
  ),
  melds: flag(text('Melds and Stöck', 'Annonces et stöck', 'Weis und Stöck'), true),
  meldScale: choice(text('Value of melds', 'Valeur des annonces', 'Wert der Weise'), [
    ['modern', text('modern', 'moderne', 'modern')],
    ['old', text('old', 'ancienne', 'alt')],
  ]),
  sharedMelds: flag(
    text(
      'Equal melds score for both teams',
      'Les annonces égales comptent pour les deux équipes',
      'Gleiche Weise zählen für beide Teams',
    ),
  ),
  matchBonus: flag(
    text(
      'Bonus of 100 for all nine tricks',
      'Bonus de 100 pour le match',
      'Bonus von 100 für den Match',
    ),
    true,
  ),
  counting: choice(
    text('What counts first at the end', 'Ordre du décompte en fin de partie', 'Ausmachregel'),
    [
      [
        'stoeck-melds-trick',
        text('Stöck, melds, trick', 'stöck, annonces, pli', 'Stöck, Weis, Stich'),
      ],
      [
        'stoeck-trick-melds',
        text('Stöck, trick, melds', 'stöck, pli, annonces', 'Stöck, Stich, Weis'),
      ],
    ],
  ),
  drawDealer: flag(
    text('First dealer at random', 'Tirer au sort le premier donneur', 'Ersten Geber auslosen'),
  ),
  multipliers: parsed(
    text(
      'Own multipliers: ♠ ♥ ♦ ♣, top-down, bottom-up',
      'Multiplicateurs : ♠ ♥ ♦ ♣, de haut en bas, de bas en haut',
      'Eigene Faktoren: ♠ ♥ ♦ ♣, Obenabe, Undenufe',
    ),
    '2 1 1 2 3 4',
    parseMultipliers,
    undefined,
  ),
};

export function settingOf({ rules }: Pick<JassOptions, 'rules'>): Setting {
  return SETTINGS[rules];
}

export function multiplier(
  options: Pick<JassOptions, 'rules' | 'multipliers'>,
  contract: Contract,
): number {
  const own = options.multipliers?.split(' ')[MULTIPLIED.indexOf(contract)];
  return Number(own ?? settingOf(options).multipliers[contract] ?? 1);
}

/** Without a target or a number of rounds, the named set of rules says when the game ends. */
export function withEnd<Options extends JassOptions>(options: Options): Options {
  if (options.target !== undefined || options.rounds !== undefined) return options;
  const { target, rounds } = settingOf(options);
  return { ...options, target, rounds };
}

export function readJassOptions(input?: unknown): JassOptions {
  return withEnd(readOptions(fields, input));
}
