// The casino's rules in words, for the options of one table.
import { joinedBy, type Text, text } from '../../../core/text.ts';
import { tableName } from '../words.ts';
import { offersSurrender } from './hand.ts';
import { MAX_BET } from './rules.ts';
import { BET_UNIT, type Table } from './table.ts';

function paragraph(...sentences: (Text | false)[]): Text {
  const said = sentences.filter((it) => it !== false);
  return joinedBy(' ', said);
}

function aim({ pays }: Table): Text {
  return text(
    `Bet ${BET_UNIT} to ${MAX_BET} play chips, and get closer to 21 than the dealer without going over. Court cards count 10, and an ace 1 or 11. A total is "soft" while its ace counts 11. A win pays as much as you bet, and a tie returns your bet. An ace and a ten as your first two cards are a blackjack, which pays ${pays}.`,
    `Misez de ${BET_UNIT} à ${MAX_BET} jetons fictifs et approchez-vous de 21 sans dépasser, pour faire mieux que le croupier. Les figures valent 10, et l'as 1 ou 11. Un total est « souple » tant que son as vaut 11. Si vous gagnez, vous recevez autant que votre mise ; à égalité, elle vous est rendue. Un as et un dix d'entrée font un blackjack, payé ${pays}.`,
    `Setze ${BET_UNIT} bis ${MAX_BET} Spielchips und komm näher an 21 als der Dealer, ohne darüber zu gehen. Bilder zählen 10, das Ass 1 oder 11. Solange ein Ass 11 zählt, heisst die Hand «soft». Gewinnst du, bekommst du so viel, wie du gesetzt hast. Bei Gleichstand erhältst du den Einsatz zurück. Ass und Zehn als erste Karten sind ein Blackjack und zahlen ${pays}.`,
  );
}

function doubling({ double }: Table): Text {
  const only = (words: string): string => (double === 'any' ? '' : words);
  return text(
    `With two cards${only(` that make a hard ${double}`)}, you may double your bet and take exactly one more card.`,
    `Avec deux cartes${only(` d'un total dur de ${double}`)}, vous pouvez doubler la mise et ne recevoir qu'une carte de plus.`,
    `Mit zwei Karten${only(`, die harte ${double} ergeben,`)} darfst du den Einsatz verdoppeln und bekommst dann genau eine Karte.`,
  );
}

const splitting = text(
  'You may split a pair into two hands, each with its own bet. A 21 in such a hand is not a blackjack.',
  "Vous pouvez séparer une paire en deux mains, chacune avec sa mise. Un 21 dans une telle main n'est pas un blackjack.",
  'Ein Paar darfst du in zwei Hände mit je einem Einsatz teilen. 21 in einer solchen Hand ist kein Blackjack.',
);

const splitAces = text(
  'Split aces get one card each.',
  "Les as séparés ne reçoivent qu'une carte.",
  'Geteilte Asse erhalten nur eine Karte.',
);

function surrendering({ earlySurrender: early }: Table): Text {
  return text(
    `With your first two cards, you may surrender and lose only half your bet, ${early ? 'even if' : 'unless'} the dealer has blackjack.`,
    `Avec vos deux premières cartes, vous pouvez abandonner et ne perdre que la moitié de la mise, ${early ? 'même' : 'sauf'} si le croupier a un blackjack.`,
    `Mit den ersten zwei Karten darfst du aufgeben und verlierst nur den halben Einsatz, ${early ? 'auch' : 'ausser'} wenn der Dealer Blackjack hat.`,
  );
}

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
      'The dealer checks for blackjack after your first choice. A blackjack then costs you your first bet and no more.',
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
  'If the dealer shows an ace, you may take insurance. It costs half your bet, and pays 2:1 if the dealer has blackjack.',
  "Si le croupier montre un as, vous pouvez vous assurer. Cela coûte une demi-mise, payée 2:1 s'il a un blackjack.",
  'Zeigt der Dealer ein Ass, kannst du dich versichern. Das kostet den halben Einsatz und zahlt 2:1, wenn er Blackjack hat.',
);

export function casinoRulesText(table: Table): readonly Text[] {
  const { en, fr, de } = tableName(table);
  return [
    aim(table),
    paragraph(
      doubling(table),
      table.maxHands > 1 && splitting,
      table.maxHands > 1 && !table.hitSplitAces && splitAces,
      offersSurrender(table) && surrendering(table),
    ),
    paragraph(dealersBlackjack(table), insurance),
    text(`This table: ${en}.`, `À cette table : ${fr}.`, `An diesem Tisch: ${de}.`),
  ];
}
