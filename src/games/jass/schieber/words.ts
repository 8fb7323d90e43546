import { type Card, rankOf, suitOf } from '../../../cards/card.ts';
import { longName, rankIndex, SUIT_SYMBOLS, shortName, suitNames } from '../../../cards/names.ts';
import type { Pile } from '../../../cards/pile.ts';
import { formatCardMove } from '../../../cards/shuffle-move.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Language, type Text, text, verbatim } from '../../../core/text.ts';
import { type Contract, isContract } from '../contracts.ts';
import { partnerOf, type Team } from '../tricks.ts';
import type { Meld } from './melds.ts';
import { JASS_DECK } from './rules.ts';
import { trickPoints } from './scoring.ts';
import {
  type Call,
  declarer,
  type JassMove,
  type JassView,
  seatToMove,
  type Tally,
} from './state.ts';

export const callNames: Readonly<Record<Call, Text>> = {
  spades: { ...suitNames.spades, fr: 'pique' },
  diamonds: { ...suitNames.diamonds, fr: 'carreau' },
  clubs: { ...suitNames.clubs, fr: 'trèfle' },
  hearts: { ...suitNames.hearts, fr: 'cœur' },
  obenabe: text('top-down', 'de haut en bas', 'Obenabe'),
  undenufe: text('bottom-up', 'de bas en haut', 'Undenufe'),
  push: text('push', 'chibrer', 'schieben'),
};

export const CONTRACT_SYMBOLS: Readonly<Record<Contract, string>> = {
  ...SUIT_SYMBOLS,
  obenabe: '↓',
  undenufe: '↑',
};

export const roundName = text('Round', 'Donne', 'Runde');

export const tallyNames: Readonly<Record<keyof Tally, Text>> = {
  tricks: text('Tricks', 'Plis', 'Stiche'),
  melds: text('Melds', 'Annonces', 'Weis'),
  stoeck: text('Stöck', 'Stöck', 'Stöck'),
  match: text('Match', 'Match', 'Match'),
};

/** How a pack names its cards and contracts. The Swiss-German pack has names of its own. */
export interface Naming {
  card(card: Card): Text;
  call(call: Call): Text;
  meld(meld: Meld): Text;
}

/** "♠ 9 10 J" or "4 × J". */
export function meldName({ kind, cards }: Meld): Text {
  return compose((language) => {
    const indices = cards.map((card) => rankIndex(rankOf(card))[language]);
    if (kind === 'four') return `4 × ${indices[0]}`;
    return `${SUIT_SYMBOLS[suitOf(itemAt(cards, 0))]} ${indices.join(' ')}`;
  });
}

const FRENCH_PACK: Naming = { card: longName, call: (call) => callNames[call], meld: meldName };

export function teamName(team: Team, names: readonly Text[]): Text {
  const [a, b] = [itemAt(names, team), itemAt(names, partnerOf(team))];
  return text(`${a.en} and ${b.en}`, `${a.fr} et ${b.fr}`, `${a.de} und ${b.de}`);
}

const words = {
  dealt: (round: number, name: Text): Text =>
    text(
      `Round ${round}: ${name.en} is forehand.`,
      `Donne ${round} : ${name.fr} a la main.`,
      `Runde ${round}: ${name.de} hat die Vorhand.`,
    ),
  pushes: (name: Text): Text =>
    text(`${name.en} pushes.`, `${name.fr} chibre.`, `${name.de} schiebt.`),
  calls: (name: Text, call: Text): Text =>
    text(
      `${name.en} chooses ${call.en}.`,
      `${name.fr} choisit ${call.fr}.`,
      `${name.de} wählt ${call.de}.`,
    ),
  plays: (name: Text, card: Text): Text =>
    text(
      `${name.en} plays the ${card.en}.`,
      `${name.fr} joue : ${card.fr}.`,
      `${name.de} spielt ${card.de}.`,
    ),
  announces: (name: Text, points: number): Text =>
    text(
      `${name.en} announces ${points}.`,
      `${name.fr} annonce ${points}.`,
      `${name.de} weist ${points}.`,
    ),
  shows: (name: Text, meld: Text, points: number): Text =>
    text(
      `${name.en} shows ${meld.en} (${points}).`,
      `${name.fr} montre ${meld.fr} (${points}).`,
      `${name.de} zeigt ${meld.de} (${points}).`,
    ),
  stoeck: (name: Text): Text =>
    text(`${name.en} has Stöck.`, `${name.fr} a le stöck.`, `${name.de} hat die Stöck.`),
  takes: (name: Text, points: number): Text =>
    text(
      `${name.en} takes the trick (${points}).`,
      `${name.fr} fait le pli (${points}).`,
      `${name.de} macht den Stich (${points}).`,
    ),
  match: (team: Text): Text =>
    text(`Match for ${team.en}!`, `Match pour ${team.fr} !`, `Match für ${team.de}!`),
  roundScore: (team: Text, points: number, total: number): Text =>
    text(
      `${team.en}: +${points}, total ${total}.`,
      `${team.fr} : +${points}, total ${total}.`,
      `${team.de}: +${points}, total ${total}.`,
    ),
  win: (team: Text, own: number, other: number): Text =>
    text(
      `${team.en} win, ${own} to ${other}.`,
      `${team.fr} gagnent par ${own} à ${other}.`,
      `${team.de} gewinnen mit ${own} zu ${other}.`,
    ),
  draw: (points: number): Text =>
    text(
      `A draw at ${points} points each.`,
      `Égalité à ${points} points.`,
      `Unentschieden mit je ${points} Punkten.`,
    ),
};

/** How the game ended, once it has. */
export function verdict(view: JassView, names: readonly Text[]): Text | undefined {
  const { phase, winner, scores } = view;
  if (phase !== 'over') return undefined;
  if (winner === undefined) return words.draw(scores[0]);
  return words.win(teamName(winner, names), scores[winner], scores[winner === 0 ? 1 : 0]);
}

/** What happened between two consecutive views. */
export function narrate(
  before: JassView,
  after: JassView,
  names: readonly Text[],
  naming: Naming = FRENCH_PACK,
): readonly Text[] {
  const { round, history } = after;
  const seat = seatToMove(before);
  if (after.phase === 'calling') {
    const forehand = itemAt(names, round.forehand);
    return [round.pushed ? words.pushes(forehand) : words.dealt(history.length + 1, forehand)];
  }
  if (seat === undefined || !round.contract) return [];

  const lines: Text[] = [];
  const taken = round.tricks[before.round.tricks.length];
  const card = (taken ?? round.trick).cards.at(-1);
  if (card) lines.push(words.plays(itemAt(names, seat), naming.card(card)));
  else lines.push(words.calls(itemAt(names, declarer(round)), naming.call(round.contract)));
  if (round.announced[seat] !== before.round.announced[seat]) {
    lines.push(words.announces(itemAt(names, seat), itemAt(round.announced, seat)));
  }
  if (round.stoeck !== undefined && before.round.stoeck === undefined) {
    lines.push(words.stoeck(itemAt(names, round.stoeck)));
  }
  for (const meld of round.melds.slice(before.round.melds.length)) {
    lines.push(words.shows(itemAt(names, meld.seat), naming.meld(meld), meld.points));
  }
  if (taken) {
    const points = trickPoints(taken.cards, round.tricks.length, round.contract);
    lines.push(words.takes(itemAt(names, taken.winner), points));
  }
  return history.length > before.history.length ? [...lines, ...narrateEnd(after, names)] : lines;
}

function narrateEnd(view: JassView, names: readonly Text[]): Text[] {
  const { tallies, points } = itemAt(view.history, view.history.length - 1);
  const teams = [0, 1] as const;
  const end = verdict(view, names);
  return [
    ...teams
      .filter((team) => tallies[team].match)
      .map((team) => words.match(teamName(team, names))),
    ...teams.map((team) =>
      words.roundScore(teamName(team, names), points[team], view.scores[team]),
    ),
    ...(end ? [end] : []),
  ];
}

export function moveName(move: JassMove): Text {
  if (move === 'push' || isContract(move)) return callNames[move];
  const card = JASS_DECK.find((card) => card === move);
  return card ? shortName(card) : verbatim(formatCardMove(move));
}

export function cardList(cards: Pile, language: Language): string {
  return cards.map((card) => shortName(card)[language]).join(' ');
}
