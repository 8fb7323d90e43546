// The casino's rules in words, as they stand at one table.
import { compose, type Text, text } from '../../../core/text.ts';
import { MAX_BET } from './rules.ts';
import { BET_UNIT, type Table } from './table.ts';
import { tableName } from './words.ts';

function paragraph(...sentences: (Text | false | undefined)[]): Text {
  const said = sentences.filter((it) => typeof it === 'object');
  return compose((language) => said.map((it) => it[language]).join(' '));
}

function aim({ pays }: Table): Text {
  return text(
    `Bet ${BET_UNIT} to ${MAX_BET} play chips, and get closer to 21 than the dealer without going over. Court cards count 10, an ace 1 or 11 (a "soft" total). A win pays your bet, a tie returns it. An ace and a ten as your first two cards are a blackjack, which pays ${pays}.`,
    `Misez de ${BET_UNIT} à ${MAX_BET} jetons fictifs et approchez-vous de 21 sans dépasser, pour faire mieux que le croupier. Les figures valent 10, l'as 1 ou 11 (total « souple »). Une victoire paie la mise, une égalité la rend. Un as et un dix d'entrée font un blackjack, payé ${pays}.`,
    `Setze ${BET_UNIT} bis ${MAX_BET} Spielchips und komm näher an 21 als der Dealer, ohne darüber zu gehen. Bilder zählen 10, das Ass 1 oder 11 («Soft»). Ein Sieg zahlt den Einsatz, bei Gleichstand kommt er zurück. Ass und Zehn als erste Karten sind ein Blackjack und zahlen ${pays}.`,
  );
}

function doubling({ double }: Table): Text {
  const least = double === '9-11' ? 9 : 10;
  const { en, fr, de } =
    double === 'any'
      ? text('', '', '')
      : text(
          ` that make a hard ${least} to 11`,
          ` d'un total dur de ${least} à 11`,
          `, die harte ${least} bis 11 ergeben,`,
        );
  return text(
    `With two cards${en} you may double your bet and take exactly one more card.`,
    `Avec deux cartes${fr}, vous pouvez doubler la mise et ne recevoir qu'une carte.`,
    `Mit zwei Karten${de} darfst du verdoppeln und bekommst genau eine Karte.`,
  );
}

function splitting({ hitSplitAces }: Table): Text {
  return paragraph(
    text(
      'A pair may be split into two hands with a bet each; 21 is then no blackjack.',
      "Une paire peut être séparée en deux mains, chacune avec sa mise ; 21 n'est alors pas un blackjack.",
      'Ein Paar darfst du in zwei Hände mit je einem Einsatz teilen; 21 ist dann kein Blackjack.',
    ),
    !hitSplitAces &&
      text(
        'Split aces get one card each.',
        "Les as séparés ne reçoivent qu'une carte.",
        'Geteilte Asse erhalten nur eine Karte.',
      ),
  );
}

const lateSurrender = text(
  'Surrender gives up your first two cards for half the bet, unless the dealer has blackjack.',
  'Abandonner ses deux premières cartes coûte la moitié de la mise, sauf si le croupier a un blackjack.',
  'Aufgeben mit den ersten zwei Karten kostet den halben Einsatz, ausser der Dealer hat Blackjack.',
);

const earlySurrender = text(
  'Surrender gives up your first two cards for half the bet, even if the dealer has blackjack.',
  'Abandonner ses deux premières cartes coûte la moitié de la mise, même si le croupier a un blackjack.',
  'Aufgeben mit den ersten zwei Karten kostet den halben Einsatz, auch wenn der Dealer Blackjack hat.',
);

function dealersBlackjack(table: Table): Text {
  if (table.originalBetsOnly) {
    return text(
      'The dealer takes a second card only after you. A blackjack then wins your first bet, and your other stakes come back.',
      "Le croupier ne prend sa deuxième carte qu'après vous. Son blackjack emporte alors votre mise initiale, et les autres vous sont rendues.",
      'Der Dealer nimmt die zweite Karte erst nach dir. Sein Blackjack gewinnt dann den Grundeinsatz, die übrigen Einsätze kommen zurück.',
    );
  }
  if (!table.holeCard) {
    return text(
      'The dealer takes a second card only after you, and a blackjack then wins all your stakes.',
      "Le croupier ne prend sa deuxième carte qu'après vous, et son blackjack emporte alors toutes vos mises.",
      'Der Dealer nimmt die zweite Karte erst nach dir; sein Blackjack gewinnt dann alle Einsätze.',
    );
  }
  if (table.earlySurrender) {
    return text(
      'The dealer checks for blackjack after your first choice. If he has one, you lose your first bet and no more.',
      "Le croupier regarde s'il a un blackjack après votre premier choix. S'il en a un, vous ne perdez que la mise initiale.",
      'Der Dealer prüft nach deiner ersten Wahl, ob er Blackjack hat. Wenn ja, verlierst du nur den Grundeinsatz.',
    );
  }
  return text(
    'The dealer checks for blackjack before you play.',
    "Le croupier regarde s'il a un blackjack avant que vous jouiez.",
    'Der Dealer prüft vor deinem Zug, ob er Blackjack hat.',
  );
}

const insurance = text(
  'Against an ace you may insure for half your bet, which pays 2:1 on a blackjack.',
  "Contre un as, l'assurance coûte une demi-mise et paie 2:1 sur un blackjack.",
  'Gegen ein Ass kannst du dich für den halben Einsatz versichern; bei Blackjack zahlt das 2:1.',
);

export function casinoRulesText(table: Table): readonly Text[] {
  const { en, fr, de } = tableName(table);
  return [
    aim(table),
    paragraph(
      doubling(table),
      table.maxHands > 1 && splitting(table),
      table.surrender && lateSurrender,
      table.earlySurrender && earlySurrender,
    ),
    paragraph(dealersBlackjack(table), insurance),
    text(`This table: ${en}.`, `À cette table : ${fr}.`, `An diesem Tisch: ${de}.`),
  ];
}
