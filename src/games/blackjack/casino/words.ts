import type { Pile } from '../../../cards/pile.ts';
import { figure } from '../../../core/figures.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import { points } from '../score.ts';
import { words } from '../simple/words.ts';
import { handValue, isNatural, shapeOf } from './hand.ts';
import type { CasinoView } from './state.ts';
import type { Table } from './table.ts';

export function chipCount(chips: number, digits = 0): Text {
  const { en, fr, de } = figure(chips, { digits });
  const [one, few] = [digits === 0 && Math.abs(chips) === 1, Math.abs(chips) < 2];
  return text(
    `${en} chip${one ? '' : 's'}`,
    `${fr} jeton${few ? '' : 's'}`,
    `${de} Chip${one ? '' : 's'}`,
  );
}

export const casinoWords = {
  moves: {
    draw: words.draw,
    stand: words.stand,
    double: text('Double', 'Doubler', 'Verdoppeln'),
    split: text('Split', 'Séparer', 'Teilen'),
    surrender: text('Surrender', 'Abandonner', 'Aufgeben'),
    insure: text('Insure', "S'assurer", 'Versichern'),
    decline: text('No insurance', "Pas d'assurance", 'Nicht versichern'),
    leave: words.leave,
  },
  results: {
    blackjack: verbatim('Blackjack'),
    won: text('Won', 'Gagné', 'Gewonnen'),
    push: text('Push', 'Égalité', 'Gleichstand'),
    lost: text('Lost', 'Perdu', 'Verloren'),
    bust: text('Bust', 'Sauté', 'Überkauft'),
    surrendered: text('Surrendered', 'Abandon', 'Aufgegeben'),
  },
  dealer: text('Dealer', 'Croupier', 'Dealer'),
  bankroll: text('Chips', 'Jetons', 'Chips'),
  stake: text('Bet', 'Mise', 'Einsatz'),
  insurance: text('Insurance', 'Assurance', 'Versicherung'),
  deal: text('Deal', 'Distribuer', 'Geben'),
  leave: text('Leave', 'Partir', 'Gehen'),
  placeBet: text('Place your bet.', 'Faites vos jeux.', 'Dein Einsatz, bitte.'),
  bet: (chips: number): Text => text(`Bet ${chips}`, `Miser ${chips}`, `${chips} setzen`),
  hand: (number: number): Text => text(`Hand ${number}`, `Main ${number}`, `Hand ${number}`),
  round: (number: number): Text => text(`Round ${number}`, `Donne ${number}`, `Runde ${number}`),
  insuranceFor: (chips: number): Text =>
    text(`Insurance for ${chips}?`, `Assurance pour ${chips} ?`, `Versicherung für ${chips}?`),
  cardsLeft: (cards: number): Text =>
    text(`Shoe: ${cards} cards`, `Sabot : ${cards} cartes`, `Schlitten: ${cards} Karten`),
  tally({ won, lost, pushed }: CasinoView['tally']): Text {
    const decided = words.tally({ won, lost });
    return text(
      `${decided.en} · Pushed ${pushed}`,
      `${decided.fr} · Nulles ${pushed}`,
      `${decided.de} · Gleichstand ${pushed}`,
    );
  },
};

/** "16", "soft 18", "blackjack". Two cards from a split make no blackjack. */
export function totalName(cards: Pile, split = false): Text {
  if (isNatural(cards) && !split) return text('blackjack', 'blackjack', 'Blackjack');
  const { total, soft } = handValue(cards);
  if (!soft || total === 21 || cards.length < 2) return verbatim(total);
  return softTotal(total);
}

export function softTotal(total: number): Text {
  return text(`soft ${total}`, `${total} souple`, `Soft ${total}`);
}

export function valueName(value: number): string {
  return value === 1 ? 'A' : String(value);
}

/** As a decision names its hand: "8,8" where the pair may be split, and otherwise its total. */
export function handName(cards: Pile, actions: readonly unknown[], split = false): Text {
  const { pair } = shapeOf(cards.map(points));
  if (pair === undefined || !actions.includes('split')) return totalName(cards, split);
  return verbatim(`${valueName(pair)},${valueName(pair)}`);
}

function houseRules(table: Table): Text[] {
  const { decks, h17, das, surrender, maxHands, holeCard, pays, double } = table;
  const rules = [
    decks === 1
      ? text('1 deck', '1 jeu', '1 Deck')
      : text(`${decks} decks`, `${decks} jeux`, `${decks} Decks`),
    text(`blackjack pays ${pays}`, `blackjack payé ${pays}`, `Blackjack zahlt ${pays}`),
    h17
      ? text('dealer hits soft 17', 'le croupier tire sur 17 souple', 'Dealer zieht bei Soft 17')
      : text('dealer stands on 17', 'le croupier reste à 17', 'Dealer steht bei 17'),
    maxHands === 1
      ? text('no split', 'pas de séparation', 'kein Teilen')
      : text(
          `split to ${maxHands} hands`,
          `séparation jusqu'à ${maxHands} mains`,
          `Teilen bis ${maxHands} Hände`,
        ),
    table.resplitAces && text('resplit aces', 'as reséparables', 'Asse erneut teilbar'),
    table.hitSplitAces &&
      text('draw to split aces', 'tirage sur les as séparés', 'Ziehen auf geteilte Asse'),
    double !== 'any' &&
      text(`double on ${double}`, `double sur ${double}`, `Verdoppeln bei ${double}`),
    !das &&
      text(
        'no double after split',
        'pas de double après séparation',
        'kein Verdoppeln nach Teilen',
      ),
    surrender && text('late surrender', 'abandon tardif', 'spätes Aufgeben'),
    table.earlySurrender && text('early surrender', 'abandon anticipé', 'frühes Aufgeben'),
    !holeCard && text('no hole card', 'sans carte cachée', 'ohne verdeckte Karte'),
    table.originalBetsOnly &&
      text('original bets only', 'mise initiale seulement', 'nur Grundeinsatz'),
  ];
  return rules.filter((rule) => typeof rule === 'object');
}

/** The house rules on one line; the first `count` of them, where room is short. */
export function tableName(table: Table, count?: number): Text {
  const rules = houseRules(table).slice(0, count);
  return compose((language) => rules.map((rule) => rule[language]).join(' · '));
}
