import type { Pile } from '../../../cards/pile.ts';
import { figure } from '../../../core/figures.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import type { Count } from '../counting.ts';
import { words } from '../simple/words.ts';
import { handValue, isNatural } from './hand.ts';
import { MAX_BET } from './rules.ts';
import type { CasinoView } from './state.ts';
import { BET_UNIT, type Table } from './table.ts';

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
  count(count: Count): Text {
    const running = figure(count.running, { signed: true });
    const perDeck = figure(count.true, { signed: true, digits: 1 });
    return text(
      `Hi-Lo: running count ${running.en}, true count ${perDeck.en}`,
      `Hi-Lo : compte courant ${running.fr}, compte réel ${perDeck.fr}`,
      `Hi-Lo: Running Count ${running.de}, True Count ${perDeck.de}`,
    );
  },
};

/** "16", "soft 18", "blackjack". Two cards from a split make no blackjack. */
export function totalName(cards: Pile, split = false): Text {
  if (isNatural(cards) && !split) return text('blackjack', 'blackjack', 'Blackjack');
  const { total, soft } = handValue(cards);
  if (!soft || total === 21 || cards.length < 2) return verbatim(total);
  return text(`soft ${total}`, `${total} souple`, `Soft ${total}`);
}

function houseRules(table: Table): Text[] {
  const { decks, h17, das, surrender, maxHands, holeCard, pays } = table;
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
    !das &&
      text(
        'no double after split',
        'pas de double après séparation',
        'kein Verdoppeln nach Teilen',
      ),
    surrender && text('late surrender', 'abandon permis', 'Aufgeben erlaubt'),
    !holeCard && text('no hole card', 'sans carte cachée', 'ohne verdeckte Karte'),
  ];
  return rules.filter((rule) => rule !== false);
}

/** The house rules on one line; the first `count` of them, where room is short. */
export function tableName(table: Table, count?: number): Text {
  const rules = houseRules(table).slice(0, count);
  return compose((language) => rules.map((rule) => rule[language]).join(' · '));
}

export function casinoRulesText(table: Table): readonly Text[] {
  const { pays, holeCard, surrender } = table;
  const house = tableName(table);
  const rules = [
    text(
      `Bet ${BET_UNIT} to ${MAX_BET} play chips, and get closer to 21 than the dealer without going over. Court cards count 10, an ace 1 or 11 (a "soft" total). A win pays your bet, a tie returns it. An ace and a ten as your first two cards are a blackjack, which pays ${pays}.`,
      `Misez de ${BET_UNIT} à ${MAX_BET} jetons fictifs et approchez 21 de plus près que le croupier, sans dépasser. Les figures valent 10, l'as 1 ou 11 (total « souple »). Une victoire paie la mise, une égalité la rend. Un as et un dix d'entrée font un blackjack, payé ${pays}.`,
      `Setze ${BET_UNIT} bis ${MAX_BET} Spielchips und komm näher an 21 als der Dealer, ohne darüber zu gehen. Bilder zählen 10, das Ass 1 oder 11 («Soft»). Ein Sieg zahlt den Einsatz, bei Gleichstand kommt er zurück. Ass und Zehn als erste Karten sind ein Blackjack und zahlen ${pays}.`,
    ),
    text(
      'With two cards you may double your bet and take exactly one more card, or split a pair into two hands with a bet each. Split aces get one card each, and 21 after a split is no blackjack.',
      "Avec deux cartes, vous pouvez doubler la mise et ne recevoir qu'une carte, ou séparer une paire en deux mains, chacune avec sa mise. Les as séparés ne reçoivent qu'une carte, et 21 après séparation n'est pas un blackjack.",
      'Mit zwei Karten darfst du verdoppeln und bekommst genau eine Karte, oder du teilst ein Paar in zwei Hände mit je einem Einsatz. Geteilte Asse erhalten nur eine Karte, und 21 nach dem Teilen ist kein Blackjack.',
    ),
    surrender &&
      text(
        'Surrender gives up your first two cards for half the bet, unless the dealer has blackjack.',
        'Abandonner ses deux premières cartes coûte la moitié de la mise, sauf si le croupier a un blackjack.',
        'Aufgeben mit den ersten zwei Karten kostet den halben Einsatz, ausser der Dealer hat Blackjack.',
      ),
    holeCard
      ? text(
          'The dealer checks for blackjack before you play. Against an ace you may insure for half your bet, which pays 2:1 on a blackjack.',
          "Le croupier regarde s'il a un blackjack avant que vous jouiez. Contre un as, l'assurance coûte une demi-mise et paie 2:1 s'il en a un.",
          'Der Dealer prüft vor deinem Zug, ob er Blackjack hat. Gegen ein Ass kannst du dich für den halben Einsatz versichern; bei Blackjack zahlt das 2:1.',
        )
      : text(
          'The dealer takes a second card only after you, and a blackjack then wins all your stakes. Against an ace you may insure for half your bet, which pays 2:1.',
          "Le croupier ne prend sa deuxième carte qu'après vous, et son blackjack emporte alors toutes vos mises. Contre un as, l'assurance coûte une demi-mise et paie 2:1.",
          'Der Dealer nimmt die zweite Karte erst nach dir; sein Blackjack gewinnt dann alle Einsätze. Gegen ein Ass kannst du dich für den halben Einsatz versichern; das zahlt 2:1.',
        ),
    text(
      `This table: ${house.en}.`,
      `À cette table : ${house.fr}.`,
      `An diesem Tisch: ${house.de}.`,
    ),
  ];
  return rules.filter((rule) => rule !== false);
}
