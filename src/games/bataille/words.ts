import { longName } from '../../cards/names.ts';
import { itemAt } from '../../core/errors.ts';
import { figure } from '../../core/figures.ts';
import { compose, counted, labelled, type Text, text } from '../../core/text.ts';
import type { BatailleOptions } from './options.ts';
import type { BatailleView } from './rules.ts';

export function cardCount(count: number): Text {
  return counted(count, text('card', 'carte', 'Karte'), text('cards', 'cartes', 'Karten'));
}

export function trickCount(count: number): Text {
  return counted(count, text('trick', 'pli', 'Stich'), text('tricks', 'plis', 'Stiche'));
}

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
    text(
      `${name.en} takes ${cards.en}.`,
      `${name.fr} remporte ${cards.fr}.`,
      `${name.de} nimmt ${cards.de}.`,
    ),
  out: (name: Text): Text =>
    text(
      `${name.en} has no cards left.`,
      `${name.fr} n'a plus de cartes.`,
      `${name.de} hat keine Karten mehr.`,
    ),
  ranOut: (name: Text): Text =>
    text(
      `${name.en} has no card left for the battle.`,
      `${name.fr} n'a plus de carte pour la bataille.`,
      `${name.de} hat keine Karte mehr für den Krieg.`,
    ),
  wins: (name: Text, tricks: Text): Text =>
    text(
      `${name.en} wins after ${tricks.en}.`,
      `${name.fr} gagne après ${tricks.fr}.`,
      `${name.de} gewinnt (${tricks.de}).`,
    ),
  winsStopped: (name: Text, cards: Text): Text =>
    text(
      `Game stopped: ${name.en} wins with ${cards.en}.`,
      `Partie interrompue : ${name.fr} gagne avec ${cards.fr}.`,
      `Spiel beendet: ${name.de} gewinnt und hat ${cards.de}.`,
    ),
  draw: text(
    'A draw: the last players ran out of cards together.',
    'Match nul : les derniers joueurs sont à court de cartes en même temps.',
    'Unentschieden: Den letzten Spielern gingen gleichzeitig die Karten aus.',
  ),
  drawStopped: text(
    'Game stopped: a draw, as nobody has more cards than all the others.',
    "Partie interrompue : match nul, personne n'a plus de cartes que tous les autres.",
    'Spiel beendet: unentschieden, niemand hat mehr Karten als alle anderen.',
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

export function rulesText({ battle }: Pick<BatailleOptions, 'battle'>): readonly Text[] {
  return [
    text(
      'Everyone turns over their top card. The highest takes them all and puts them under the pile. The ace is high; suits do not count.',
      "Chacun retourne sa première carte. La plus forte remporte le tout, qui va sous le paquet. L'as est le plus fort ; la couleur ne compte pas.",
      'Alle decken ihre oberste Karte auf. Die höchste nimmt alle und legt sie unter den Stapel. Das Ass ist am höchsten; Farben zählen nicht.',
    ),
    battle === 'simple'
      ? text(
          'A tie for the highest card is a battle: those players each turn over another card, until one wins.',
          "À égalité, il y a bataille : les joueurs concernés retournent une nouvelle carte, jusqu'à ce que l'un l'emporte.",
          'Bei Gleichstand gibt es Krieg: Die Beteiligten decken je eine weitere Karte auf, bis jemand gewinnt.',
        )
      : text(
          'A tie for the highest card is a battle: those players each lay one card face down and one face up, until one wins.',
          "À égalité, il y a bataille : les joueurs concernés posent une carte cachée puis une visible, jusqu'à ce que l'un l'emporte.",
          'Bei Gleichstand gibt es Krieg: Die Beteiligten legen je eine Karte verdeckt und eine offen, bis jemand gewinnt.',
        ),
    text(
      'Whoever runs out of cards is out, even in mid-battle. The last player with cards wins. If you stop early, whoever has most cards wins.',
      "Qui n'a plus de cartes est éliminé, même en pleine bataille. Le dernier à en avoir gagne. Si l'on s'arrête avant, celui qui en a le plus gagne.",
      'Wer keine Karten mehr hat, scheidet aus, auch mitten im Krieg. Wer als Letzter Karten hat, gewinnt. Bei einem Abbruch gewinnt, wer die meisten hat.',
    ),
  ];
}

/** How the game ended, once it has. */
export function verdict(view: BatailleView, names: readonly Text[]): Text | undefined {
  const { ending } = view;
  if (!ending) return undefined;
  if (ending.result === 'endless') {
    return ending.cycle ? words.endless(ending.cycle) : words.givenUp(figure(view.tricks));
  }
  if (ending.result === 'draw') return ending.stopped ? words.drawStopped : words.draw;
  const name = itemAt(names, ending.winner);
  return ending.stopped
    ? words.winsStopped(name, cardCount(itemAt(view.counts, ending.winner)))
    : words.wins(name, trickCount(view.tricks));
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
      labelled(itemAt(names, seat), card ? longName(card) : words.faceDown),
    );
    const tied = layers[index - 1]?.[0]?.card !== undefined;
    return compose((language) => {
      const list = `${cards.map((card) => card[language]).join(', ')}.`;
      return tied ? `${words.battle[language]} ${list}` : list;
    });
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
