import { deck } from '../../cards/card.ts';
import { checkCards, splitCards } from '../../cards/notation.ts';
import type { Pile } from '../../cards/pile.ts';
import { InputError } from '../../core/errors.ts';
import { choice, integer, parsed, readOptions } from '../../core/options.ts';
import { type Text, text, verbatim } from '../../core/text.ts';

const PLAYERS = [2, 6] as const;

/**
 * With a fixed pick-up order, a game that reaches this many tricks counts as endless. Some cycles
 * take hundreds of millions of tricks to close, while games that end take a few thousand.
 */
export const MAX_TRICKS = 50_000;

/** The deck, the players, and how battles and pick-ups go. */
export interface BatailleOptions {
  readonly cards: 32 | 52;
  readonly players: number;
  /** The cards dealt to each player. By default the deck is shared out equally. */
  readonly each: number | undefined;
  /** Before each face-up card of a battle, `classic` lays one face down and `three-down` three. */
  readonly battle: 'simple' | 'classic' | 'three-down';
  /** What becomes of a player who has no card left for a battle: they lose, or the game is drawn. */
  readonly runOut: 'loses' | 'draw';
  readonly pickup: 'winner-first' | 'last-pair-first' | 'seat-order' | 'random';
  /** Given piles instead of a deal, top card first: `S1 S7 / H1 H8`. */
  readonly piles: string | undefined;
}

/** How many cards each player lays face down before each face-up card of a battle. */
export const FACE_DOWN = { simple: 0, classic: 1, 'three-down': 3 } as const;

const words = {
  badPiles: text(
    `give ${PLAYERS[0]} to ${PLAYERS[1]} piles separated by "/", none of them empty`,
    `donnez de ${PLAYERS[0]} à ${PLAYERS[1]} paquets séparés par "/", dont aucun n'est vide`,
    `gib ${PLAYERS[0]} bis ${PLAYERS[1]} durch "/" getrennte Stapel an, keinen davon leer`,
  ),
  miscounted: (announced: number, found: number): Text =>
    text(
      `a pile is announced with ${announced} cards, but has ${found}`,
      `un paquet est annoncé avec ${announced} cartes, mais en compte ${found}`,
      `ein Stapel ist mit ${announced} Karten angekündigt, hat aber ${found}`,
    ),
  pilesAndPlayers: (piles: number, players: number): Text =>
    text(
      `there are ${piles} piles for ${players} players`,
      `il y a ${piles} paquets pour ${players} joueurs`,
      `es gibt ${piles} Stapel für ${players} Spieler`,
    ),
  pilesAndEach: text(
    'the option each cannot go with piles, which already sets the cards',
    "l'option each ne va pas avec piles, qui fixe déjà les cartes",
    'die Option each passt nicht zu piles, das die Karten schon festlegt',
  ),
  tooMany: (each: number, players: number, cards: number): Text => {
    const most = Math.floor(cards / players);
    return text(
      `${cards} cards cannot give ${players} players ${each} each; the most is ${most}`,
      `${cards} cartes ne suffisent pas pour en donner ${each} à ${players} joueurs ; le maximum est ${most}`,
      `${cards} Karten reichen nicht für ${players} Spieler mit je ${each}; höchstens ${most} sind möglich`,
    );
  },
};

/** CodinGame gives each pile as its number of cards and then those cards. */
function countedPiles(typed: string): Pile[] {
  const [, ...parts] = typed.split(/(?:^|\s)(\d+)(?=\s|$)/);
  return parts.flatMap((cards, place) => {
    if (place % 2 === 0) return [];
    const [pile, count] = [splitCards(cards), Number(parts[place - 1])];
    if (pile.length !== count) throw new InputError(words.miscounted(count, pile.length));
    return [pile];
  });
}

export function parsePiles(typed: string): readonly Pile[] {
  const counted = /^\s*\d+\s/.test(typed) && !typed.includes('/');
  const piles = counted ? countedPiles(typed) : typed.split('/').map(splitCards);
  const empty = piles.some((pile) => pile.length === 0);
  if (empty || piles.length < PLAYERS[0] || piles.length > PLAYERS[1]) {
    throw new InputError(words.badPiles);
  }
  checkCards(piles.flat(), deck());
  return piles;
}

function cleanPiles(typed: string): string {
  return parsePiles(typed)
    .map((pile) => pile.join(' '))
    .join(' / ');
}

/** What each player lays in a battle. */
export const BATTLE_CARDS = {
  simple: text('one card face up', 'une carte visible', 'eine Karte offen'),
  classic: text(
    'one card face down and one face up',
    'une carte cachée puis une visible',
    'eine Karte verdeckt und eine offen',
  ),
  'three-down': text(
    'three cards face down and one face up',
    'trois cartes cachées puis une visible',
    'drei Karten verdeckt und eine offen',
  ),
};

export const fields = {
  cards: choice(text('Cards in the deck', 'Cartes du jeu', 'Karten im Spiel'), [
    [32, verbatim(32)],
    [52, verbatim(52)],
  ]),
  players: integer(text('Players', 'Joueurs', 'Spieler'), PLAYERS, 2),
  each: integer(text('Cards each', 'Cartes par joueur', 'Karten pro Spieler'), [1, 26], undefined),
  battle: choice(text('Cards in a battle', 'En cas de bataille', 'Karten im Krieg'), [
    ['simple', BATTLE_CARDS.simple],
    ['classic', BATTLE_CARDS.classic],
    ['three-down', BATTLE_CARDS['three-down']],
  ]),
  runOut: choice(
    text('Out of cards in a battle', 'À court de cartes en bataille', 'Ohne Karten im Krieg'),
    [
      ['loses', text('that player loses', 'ce joueur perd', 'dieser Spieler verliert')],
      ['draw', text('a draw', 'match nul', 'unentschieden')],
    ],
  ),
  pickup: choice(text('Pick-up order', 'Ordre de ramassage', 'Reihenfolge beim Einsammeln'), [
    ['winner-first', text("winner's first", "le gagnant d'abord", 'Gewinner zuerst')],
    ['last-pair-first', text('last pair first', "dernière paire d'abord", 'letztes Paar zuerst')],
    ['seat-order', text("player 1's first", "le joueur 1 d'abord", 'Spieler 1 zuerst')],
    ['random', text('at random', 'au hasard', 'zufällig')],
  ]),
  piles: parsed(
    text(
      'Given piles with the top card first, or the input of CodinGame',
      "Paquets imposés, carte du dessus en tête, ou l'entrée de CodinGame",
      'Feste Stapel mit der obersten Karte zuerst, oder die Eingabe von CodinGame',
    ),
    '"CARDS / CARDS"',
    cleanPiles,
    undefined,
  ),
};

export function readBatailleOptions(input: unknown = {}): BatailleOptions {
  const options = readOptions(fields, input);
  const { cards, players, each, piles } = options;
  if (piles === undefined) {
    if (each && each * players > cards) throw new InputError(words.tooMany(each, players, cards));
    return options;
  }
  const count = parsePiles(piles).length;
  if (each) throw new InputError(words.pilesAndEach);
  if (players !== count && players !== fields.players.default) {
    throw new InputError(words.pilesAndPlayers(count, players));
  }
  return { ...options, players: count };
}

/** How many cards a deal gives each player. The rest are set aside. */
export function cardsEach({ cards, players, each }: BatailleOptions): number {
  return each ?? Math.floor(cards / players);
}
