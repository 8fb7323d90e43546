// The names of Blackjack's moves, hands and tables, which the games, the coach and the tools share.

import type { Pile } from '../../cards/pile.ts';
import { isShuffle } from '../../cards/shuffle-move.ts';
import { figure } from '../../core/figures.ts';
import { counted, joinedBy, type Text, text, verbatim } from '../../core/text.ts';
import { handValue, isNatural } from './casino/hand.ts';
import { amountOf } from './casino/rules.ts';
import type { Decision, Round } from './casino/state.ts';
import { type Table, tableFields } from './casino/table.ts';
import type { BlackjackMove } from './rules.ts';
import { LIMIT, points } from './score.ts';
import type { SimpleView } from './simple/rules.ts';

export const moveNames = {
  draw: text('Draw', 'Tirer', 'Ziehen'),
  stand: text('Stand', 'Rester', 'Stehen bleiben'),
  double: text('Double', 'Doubler', 'Verdoppeln'),
  split: text('Split', 'Séparer', 'Teilen'),
  surrender: text('Surrender', 'Abandonner', 'Aufgeben'),
  insure: text('Insure', "S'assurer", 'Versichern'),
  decline: text('No insurance', "Ne pas s'assurer", 'Nicht versichern'),
  again: text('Next hand', 'Main suivante', 'Nächste Runde'),
  leave: text('Leave the table', 'Quitter la table', 'Tisch verlassen'),
};

/** Every move but a bet or a shuffle. */
export type NamedMove = keyof typeof moveNames;

/** The keys are the same in every language, because `d` and `s` are those of the exercise sheet. */
export const KEYS: Readonly<Record<NamedMove, string>> = {
  draw: 'd',
  stand: 's',
  double: 'x',
  split: 'p',
  surrender: 'r',
  insure: 'i',
  decline: 'n',
  again: 'n',
  leave: 'l',
};

export function isNamed(move: unknown): move is NamedMove {
  return typeof move === 'string' && Object.hasOwn(moveNames, move);
}

export function moveName(move: BlackjackMove): Text {
  if (isShuffle(move)) return tableText.shuffled;
  const chips = amountOf(move);
  return isNamed(move)
    ? moveNames[move]
    : text(`Bet ${chips}`, `Miser ${chips}`, `${chips} setzen`);
}

export const tableText = {
  you: text('You', 'Vous', 'Du'),
  computer: text('Computer', 'Ordinateur', 'Computer'),
  dealer: text('Dealer', 'Croupier', 'Dealer'),
  chips: text('Chips', 'Jetons', 'Chips'),
  stake: text('Bet', 'Mise', 'Einsatz'),
  insurance: text('Insurance', 'Assurance', 'Versicherung'),
  deal: text('Deal', 'Distribuer', 'Geben'),
  leave: text('Leave', 'Partir', 'Gehen'),
  placeBet: text('Place your bet.', 'Faites vos jeux.', 'Dein Einsatz, bitte.'),
  shuffled: text('The cards are shuffled.', 'Les cartes sont mélangées.', 'Es wird gemischt.'),
  hand: (number: number): Text => text(`Hand ${number}`, `Main ${number}`, `Hand ${number}`),
  round: (number: number): Text => text(`Round ${number}`, `Donne ${number}`, `Runde ${number}`),
  insuranceOffer: ({ bet }: Round): Text =>
    text(
      `Insure for ${bet / 2} chips?`,
      `Vous assurer pour ${bet / 2} jetons ?`,
      `Für ${bet / 2} Chips versichern?`,
    ),
  cardsLeft: (cards: number): Text =>
    text(`Shoe: ${cards} cards`, `Sabot : ${cards} cartes`, `Schlitten: ${cards} Karten`),
  tally: ({ won, lost }: SimpleView['tally']): Text =>
    text(
      `Won ${won} · Lost ${lost}`,
      `Gagnées ${won} · Perdues ${lost}`,
      `Gewonnen ${won} · Verloren ${lost}`,
    ),
};

export const resultNames = {
  blackjack: verbatim('Blackjack'),
  won: text('Won', 'Gagné', 'Gewonnen'),
  push: text('Push', 'Égalité', 'Gleichstand'),
  lost: text('Lost', 'Perdu', 'Verloren'),
  bust: text('Bust', 'Sauté', 'Überkauft'),
  surrendered: text('Surrendered', 'Abandon', 'Aufgegeben'),
};

export function chipCount(chips: number, digits = 0): Text {
  const { en, fr, de } = figure(chips, { digits });
  const plural = digits === 0 && chips === 1 ? '' : 's';
  return text(`${en} chip${plural}`, `${fr} jeton${chips < 2 ? '' : 's'}`, `${de} Chip${plural}`);
}

/** "16", "soft 18" or "blackjack". Two cards from a split are never a blackjack. */
export function totalName(cards: Pile, split = false): Text {
  if (isNatural(cards) && !split) return text('blackjack', 'blackjack', 'Blackjack');
  const { total, soft } = handValue(cards);
  return soft && total < LIMIT && cards.length > 1 ? softTotal(total) : verbatim(total);
}

export function softTotal(total: number): Text {
  return text(`soft ${total}`, `${total} souple`, `Soft ${total}`);
}

export function valueName(value: number): string {
  return value === 1 ? 'A' : String(value);
}

export function against({ en, fr, de }: Text, up: number): Text {
  if (up === 1) return text(`${en} against an ace`, `${fr} contre un as`, `${de} gegen ein Ass`);
  return text(`${en} against ${up}`, `${fr} contre ${up}`, `${de} gegen ${up}`);
}

/** "16 against 10", or "8,8 against 10" if the pair may be split. */
export function decisionName({ cards, up, open }: Decision): Text {
  const pair = verbatim(cards.map(points).map(valueName).join());
  return against(open.includes('split') ? pair : totalName(cards), up);
}

const RARE_RULES = [
  'resplitAces',
  'hitSplitAces',
  'surrender',
  'earlySurrender',
  'originalBetsOnly',
] as const;

/** The house rules on one line. Where room is short, `count` keeps only the first few. */
export function tableName(table: Table, count?: number): Text {
  const { decks, h17, das, maxHands, holeCard, pays, double } = table;
  const label = (rule: keyof Table): Text => {
    const { en, fr, de } = tableFields[rule].label;
    return text(en.toLowerCase(), fr.toLowerCase(), de);
  };
  const rules = [
    counted(decks, text('deck', 'jeu', 'Deck'), text('decks', 'jeux', 'Decks')),
    text(`blackjack pays ${pays}`, `blackjack payé ${pays}`, `Blackjack zahlt ${pays}`),
    h17
      ? label('h17')
      : text('dealer stands on 17', 'le croupier reste à 17', 'Dealer steht bei 17'),
    maxHands === 1
      ? text('no split', 'pas de séparation', 'kein Teilen')
      : text(
          `split to ${maxHands} hands`,
          `séparation jusqu'à ${maxHands} mains`,
          `Teilen in bis zu ${maxHands} Hände`,
        ),
    double !== 'any' &&
      text(`double on ${double}`, `doubler sur ${double}`, `Verdoppeln bei ${double}`),
    !das &&
      text('no double after split', 'sans doubler après séparation', 'kein Verdoppeln nach Teilen'),
    !holeCard && text('no hole card', 'sans carte cachée', 'ohne verdeckte Karte'),
    ...RARE_RULES.filter((rule) => table[rule]).map(label),
  ];
  return joinedBy(' · ', rules.filter((rule) => rule !== false).slice(0, count));
}
