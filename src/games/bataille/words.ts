import { longName } from '../../cards/names.ts';
import { itemAt } from '../../core/errors.ts';
import { figure } from '../../core/figures.ts';
import { compose, counted, joinedBy, labelled, type Text, text } from '../../core/text.ts';
import { isYou, whoWins, withVerb } from '../../core/words.ts';
import { BATTLE_CARDS, type BatailleOptions } from './options.ts';
import { type BatailleView, winnersOf } from './rules.ts';

export function cardCount(count: number): Text {
  return counted(count, text('card', 'carte', 'Karte'), text('cards', 'cartes', 'Karten'));
}

export function trickCount(count: number): Text {
  return counted(count, text('trick', 'pli', 'Stich'), text('tricks', 'plis', 'Stiche'));
}

/** A name as a label, where the table's only person is called "You". */
export function seatLabel(name: Text): Text {
  return isYou(name) ? text('You', 'Vous', 'Du') : name;
}

const HAS_NO = text('has no', "n'a plus de", 'hat keine');
const YOU_HAVE_NO = text('have no', "n'avez plus de", 'hast keine');
const TAKES = text('takes', 'remporte', 'nimmt');
const YOU_TAKE = text('take', 'remportez', 'nimmst');

export const words = {
  flip: text('Play a trick', 'Jouer un pli', 'Stich spielen'),
  auto: text('Run automatically', 'Jeu automatique', 'Automatisch spielen'),
  stop: text('Stop the game', 'Arrêter la partie', 'Spiel beenden'),
  battle: text('Battle!', 'Bataille !', 'Krieg!'),
  faceDown: text('face down', 'face cachée', 'verdeckt'),
  dealt: (cards: Text): Text =>
    text(
      `Each player gets ${cards.en}.`,
      `Chaque joueur reçoit ${cards.fr}.`,
      `Jeder Spieler erhält ${cards.de}.`,
    ),
  takes: (name: Text, cards: Text): Text =>
    compose((it) => `${withVerb(name, TAKES, YOU_TAKE)[it]} ${cards[it]}.`),
  out(name: Text): Text {
    const { en, fr, de } = withVerb(name, HAS_NO, YOU_HAVE_NO);
    return text(`${en} cards left.`, `${fr} cartes.`, `${de} Karten mehr.`);
  },
  ranOut(name: Text): Text {
    const { en, fr, de } = withVerb(name, HAS_NO, YOU_HAVE_NO);
    return text(
      `${en} card left for the battle.`,
      `${fr} carte pour la bataille.`,
      `${de} Karte mehr für den Krieg.`,
    );
  },
  wins: ({ en, fr, de }: Text, tricks: Text): Text =>
    text(`${en} after ${tricks.en}.`, `${fr} après ${tricks.fr}.`, `${de} (${tricks.de}).`),
  winsStopped: ({ en, fr, de }: Text, cards: Text): Text =>
    text(
      `Game stopped. ${en} with ${cards.en}.`,
      `Partie interrompue. ${fr} avec ${cards.fr}.`,
      `Spiel beendet. ${de} (${cards.de}).`,
    ),
  draw: text(
    'A draw: the cards ran out in the middle of a battle.',
    'Match nul : les cartes ont manqué en pleine bataille.',
    'Unentschieden: Mitten im Krieg gingen die Karten aus.',
  ),
  drawStopped: text(
    'Game stopped. It is a draw, as everyone has the same number of cards.',
    'Partie interrompue. Match nul : tout le monde a autant de cartes.',
    'Spiel beendet. Es ist unentschieden, denn alle haben gleich viele Karten.',
  ),
  givenUp: (tricks: Text): Text =>
    text(
      `This game counts as endless: nobody has won after ${tricks.en} tricks.`,
      `Cette partie est considérée comme sans fin : personne n'a gagné après ${tricks.fr} plis.`,
      `Dieses Spiel gilt als endlos: Nach ${tricks.de} Stichen hat niemand gewonnen.`,
    ),
  endless: (cycle: number): Text =>
    text(
      `This game is endless: it repeats itself every ${cycle} tricks.`,
      `Cette partie est sans fin : elle se répète tous les ${cycle} plis.`,
      `Dieses Spiel ist endlos: Es wiederholt sich alle ${cycle} Stiche.`,
    ),
};

const TRICK_RULE = text(
  'Everyone turns over their top card. Whoever has the highest takes them all and puts them under their pile. The ace is high; suits do not count.',
  "Chacun retourne sa première carte. Celui qui a la plus forte les ramasse toutes et les met sous son paquet. L'as est le plus fort ; la couleur ne compte pas.",
  'Alle decken ihre oberste Karte auf. Wer die höchste hat, nimmt alle und legt sie unter den eigenen Stapel. Das Ass ist am höchsten; Farben zählen nicht.',
);

const RUN_OUT_RULES = {
  loses: text(
    'Whoever runs out of cards is out, even in the middle of a battle.',
    "Qui n'a plus de cartes est éliminé, même en pleine bataille.",
    'Wer keine Karten mehr hat, scheidet aus, auch mitten im Krieg.',
  ),
  draw: text(
    'Whoever runs out of cards is out. If that happens in the middle of a battle, the game is a draw.',
    "Qui n'a plus de cartes est éliminé. Si cela arrive en pleine bataille, la partie est nulle.",
    'Wer keine Karten mehr hat, scheidet aus. Geschieht das mitten im Krieg, ist das Spiel unentschieden.',
  ),
};

const END_RULE = text(
  'The last player with cards wins. If you stop early, whoever has most cards wins.',
  "Le dernier à avoir des cartes gagne. Si l'on s'arrête avant, celui qui en a le plus gagne.",
  'Wer als Letzter Karten hat, gewinnt. Bei einem Abbruch gewinnt, wer die meisten hat.',
);

export function rulesText({ battle, runOut }: BatailleOptions): readonly Text[] {
  const { en, fr, de } = BATTLE_CARDS[battle];
  const battleRule = text(
    `A tie for the highest card is a battle: those players each lay ${en}, and repeat this until one of them wins.`,
    `À égalité, il y a bataille : les joueurs concernés posent ${fr}, et recommencent jusqu'à ce que l'un l'emporte.`,
    `Bei Gleichstand gibt es Krieg: Die Beteiligten legen je ${de}, so oft, bis jemand gewinnt.`,
  );
  return [TRICK_RULE, battleRule, RUN_OUT_RULES[runOut], END_RULE];
}

/** How the game ended, once it has. */
export function verdict(view: BatailleView, names: readonly Text[]): Text | undefined {
  const { ending } = view;
  if (!ending) return undefined;
  if (ending.result === 'endless') {
    return ending.cycle ? words.endless(ending.cycle) : words.givenUp(figure(view.tricks));
  }
  const winners = winnersOf(view).map((seat) => itemAt(names, seat));
  if (winners.length === 0) return ending.stopped ? words.drawStopped : words.draw;
  return ending.stopped
    ? words.winsStopped(whoWins(winners), cardCount(Math.max(...view.counts)))
    : words.wins(whoWins(winners), trickCount(view.tricks));
}

/** What happened between two consecutive views. */
export function narrate(
  before: BatailleView,
  after: BatailleView,
  names: readonly Text[],
): readonly Text[] {
  if (before.phase === 'dealing') return [words.dealt(cardCount(itemAt(after.counts, 0)))];
  const stopped = after.ending && 'stopped' in after.ending && after.ending.stopped;
  const end = verdict(after, names);
  const trick = before.phase === 'playing' && !stopped ? narrateTrick(after, names) : [];
  return end ? [...trick, end] : trick;
}

function narrateTrick({ lastTrick, counts }: BatailleView, names: readonly Text[]): Text[] {
  if (!lastTrick) return [];
  const { layers, winner, ranOut } = lastTrick;
  const lines = layers.map((layer, index) => {
    const cards = layer.map(({ seat, card }) =>
      labelled(seatLabel(itemAt(names, seat)), card ? longName(card) : words.faceDown),
    );
    const tied = layers[index - 1]?.[0]?.card !== undefined;
    const list = compose((it) => `${joinedBy(', ', cards)[it]}.`);
    return tied ? joinedBy(' ', [words.battle, list]) : list;
  });
  const out = itemAt(layers, 0).filter(
    ({ seat }) => seat !== winner && counts[seat] === 0 && !ranOut.includes(seat),
  );
  lines.push(...ranOut.map((seat) => words.ranOut(itemAt(names, seat))));
  if (winner !== undefined) {
    lines.push(words.takes(itemAt(names, winner), cardCount(layers.flat().length)));
  }
  return [...lines, ...out.map(({ seat }) => words.out(itemAt(names, seat)))];
}
