import { rankOf, SUITS, suitOf } from '../../../cards/card.ts';
import { indexInPack, nameInPack, type Pack, swissSuitNames } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Text, text } from '../../../core/text.ts';
import type { Meld } from '../../../games/jass/schieber/melds.ts';
import type { Call } from '../../../games/jass/schieber/state.ts';
import { callNames, type Naming } from '../../../games/jass/schieber/words.ts';

export const words = {
  us: text('Us', 'Nous', 'Wir'),
  them: text('Them', 'Eux', 'Ihr'),
  partner: text('your partner', 'votre partenaire', 'dein Partner'),
  hand: text('Your hand', 'Votre main', 'Deine Karten'),
  trick: text('Trick', 'Pli', 'Stich'),
  choose: text('Choose the contract', "Choisissez l'atout", 'Was ist Trumpf?'),
  chooseAfterPush: text(
    'Your partner pushed: you choose',
    'Votre partenaire a chibré : à vous de choisir',
    'Geschoben: Was ist Trumpf?',
  ),
  chooseFirst: text(
    'Choose the contract first.',
    "Choisissez d'abord l'atout.",
    'Wähle zuerst den Trumpf.',
  ),
  notYourTurn: text(
    'It is not your turn yet.',
    "Ce n'est pas encore à vous.",
    'Du bist noch nicht dran.',
  ),
  yourLead: text('Your lead', "À vous d'entamer", 'Du spielst aus'),
  meld: text('Meld', 'Annonce', 'Weis'),
  pushed: text('Pushed', 'Chibré', 'Geschoben'),
  lastTrick: text('Last trick', 'Dernier pli', 'Letzter Stich'),
  best: text('best card', 'carte maîtresse', 'Stichkarte'),
  slate: text('Slate', 'Ardoise', 'Jasstafel'),
  slateKey: text(
    'A stroke is 100 on the top line, 50 on the diagonal and 20 on the bottom line.',
    'Un trait vaut 100 sur la ligne du haut, 50 sur la diagonale et 20 sur celle du bas.',
    'Ein Strich zählt oben 100, auf der Diagonale 50 und unten 20.',
  ),
  thisRound: text('This round', 'Cette donne', 'Diese Runde'),
  total: text('Total', 'Total', 'Total'),
  nextRound: text('Next round', 'Donne suivante', 'Nächste Runde'),
  hands: text('Hands', 'Mains', 'Karten'),
  allHands: text('All four hands', 'Les quatre mains', 'Alle Karten'),
  sameDeal: text('Same deal', 'Rejouer', 'Nochmals'),
  practice: text('For practice', "Pour s'entraîner", 'Zur Übung'),
  leavePractice: text('Back to the game', 'Retour à la partie', 'Zurück zum Spiel'),
  firstTime: text('The first time', 'La première fois', 'Beim ersten Mal'),
  won: text('Your team wins', 'Votre équipe gagne', 'Dein Team gewinnt'),
  lost: text('The other team wins', "L'autre équipe gagne", 'Das andere Team gewinnt'),
  drawn: text('A draw', 'Égalité', 'Unentschieden'),
  swissPack: text(
    'In the Swiss-German pack the Under (U) is the jack, the Ober (O) the queen and the banner the ten. Roses are hearts, acorns diamonds, shields spades and bells clubs.',
    "Dans le jeu suisse allemand, l'Under (U) est le valet, l'Ober (O) la dame et la bannière le dix. Les roses valent cœur, les glands carreau, les écus pique et les grelots trèfle.",
    'Bei den Deutschschweizer Karten ist der Under (U) der Bube, der Ober (O) die Dame und das Banner die Zehn. Rosen sind Herz, Eicheln Karo, Schilten Pik und Schellen Kreuz.',
  ),
  pickCard: text('Choose a card', 'Choisir une carte', 'Karte wählen'),
  playCard: text('Play it', 'La jouer', 'Ausspielen'),
  target: (points: number): Text =>
    text(`first to ${points}`, `partie en ${points}`, `bis ${points}`),
  roundOf: (round: number, rounds: number): Text =>
    text(
      `round ${round} of ${rounds}`,
      `donne ${round} sur ${rounds}`,
      `Runde ${round} von ${rounds}`,
    ),
};

export function callInPack(call: Call, pack: Pack): Text {
  const suit = SUITS.find((suit) => suit === call);
  return suit && pack === 'swiss' ? swissSuitNames[suit] : callNames[call];
}

/** "9 10 J" or "4 × J": a meld without its suit. */
export function meldRanks({ kind, cards }: Meld, pack: Pack): Text {
  return compose((language) => {
    const indices = cards.map((card) => indexInPack(rankOf(card), pack)[language]);
    return kind === 'four' ? `4 × ${indices[0]}` : indices.join(' ');
  });
}

/** What a screen reader calls things, so that it agrees with the cards on the table. */
export function namingOf(pack: Pack): Naming {
  return {
    card: (card) => nameInPack(card, pack),
    call: (call) => callInPack(call, pack),
    meld(meld) {
      const [ranks, suit] = [meldRanks(meld, pack), suitOf(itemAt(meld.cards, 0))];
      if (meld.kind === 'four') return ranks;
      return compose((language) => `${callInPack(suit, pack)[language]} ${ranks[language]}`);
    },
  };
}
