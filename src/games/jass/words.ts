// The words that all forms share.

import { type Card, SUITS } from '../../cards/card.ts';
import { SUIT_SYMBOLS } from '../../cards/names.ts';
import { nameInPack, type Pack, shortNameInPack, suitInPack } from '../../cards/pack.ts';
import type { Pile } from '../../cards/pile.ts';
import { formatCardMove, type Shuffle } from '../../cards/shuffle-move.ts';
import { itemAt } from '../../core/errors.ts';
import { compose, counted, type Language, type Text, text, verbatim } from '../../core/text.ts';
import { type AnyContract, type Contract, isContract, JASS_DECK, valuesOf } from './contracts.ts';
import { trickPoints } from './points.ts';
import { seatToPlay, type TableView } from './round.ts';
import { type ByTeam, partnerOf, type Team } from './tricks.ts';

export const CONTRACT_SYMBOLS: Readonly<Record<Contract, string>> = {
  ...SUIT_SYMBOLS,
  obenabe: '↓',
  undenufe: '↑',
};

export const SLALOM = text('slalom', 'slalom', 'Slalom');
export const GUSCHTI = text('guschti', 'guschti', 'Guschti');

/** "hearts", "top-down" or "slalom from the top". */
export function contractName(contract: AnyContract, pack: Pack = 'french'): Text {
  const suit = SUITS.find((suit) => suit === contract);
  if (suit) return suitInPack(suit, pack);
  const fromTop = valuesOf(contract) === 'obenabe';
  if (isContract(contract)) {
    return fromTop
      ? text('top-down', 'de haut en bas', 'Obenabe')
      : text('bottom-up', 'de bas en haut', 'Undenufe');
  }
  const kind = contract.startsWith('slalom') ? SLALOM : GUSCHTI;
  const first = fromTop
    ? text('from the top', 'par le haut', 'von oben')
    : text('from the bottom', 'par le bas', 'von unten');
  return compose((language) => `${kind[language]} ${first[language]}`);
}

export const roundName = text('Round', 'Donne', 'Runde');

export function teamName(team: Team, names: readonly Text[]): Text {
  return listed([itemAt(names, team), itemAt(names, partnerOf(team))]);
}

/** "Anna, Beat and Carla". */
export function listed(items: readonly Text[]): Text {
  const and = text(' and ', ' et ', ' und ');
  return compose((language) => {
    const all = items.map((item) => item[language]);
    return [all.slice(0, -1).join(', '), ...all.slice(-1)].filter(Boolean).join(and[language]);
  });
}

/** A card by its short name, and one of chance's moves as a record writes it. */
export function cardMoveName(move: string | Shuffle, pack: Pack = 'french'): Text {
  const card = JASS_DECK.find((card) => card === move);
  return card ? shortNameInPack(card, pack) : verbatim(formatCardMove(move));
}

export function cardList(cards: Pile, language: Language, pack: Pack = 'french'): string {
  return cards.map((card) => shortNameInPack(card, pack)[language]).join(' ');
}

export const narration = {
  dealt: (round: number, name: Text): Text =>
    text(
      `Round ${round}: ${name.en} is forehand.`,
      `Donne ${round} : ${name.fr} a la main.`,
      `Runde ${round}: ${name.de} hat die Vorhand.`,
    ),
  calls: (name: Text, call: Text): Text =>
    text(
      `${name.en} chooses ${call.en}.`,
      `${name.fr} choisit ${call.fr}.`,
      `${name.de} wählt ${call.de}.`,
    ),
  match: (team: Text): Text =>
    text(`Match for ${team.en}!`, `Match pour ${team.fr} !`, `Match für ${team.de}!`),
  roundScore: (team: Text, points: number, total: number): Text =>
    text(
      `${team.en}: +${points}, total ${total}.`,
      `${team.fr} : +${points}, total ${total}.`,
      `${team.de}: +${points}, total ${total}.`,
    ),
};

function plays(name: Text, played: Card, pack: Pack): Text {
  const card = nameInPack(played, pack);
  return text(
    `${name.en} plays the ${card.en}.`,
    `${name.fr} joue : ${card.fr}.`,
    `${name.de} spielt ${card.de}.`,
  );
}

export function pointCount(points: number): Text {
  return counted(points, text('point', 'point', 'Punkt'), text('points', 'points', 'Punkte'));
}

function takes(name: Text, points: number): Text {
  const { en, fr, de } = pointCount(points);
  return text(
    `${name.en} takes the trick (${en}).`,
    `${name.fr} fait le pli (${fr}).`,
    `${name.de} macht den Stich (${de}).`,
  );
}

/** The card played between two views, if one was, and then the trick that it completed. */
export function narrateCard(
  before: TableView,
  { round }: TableView,
  names: readonly Text[],
  pack: Pack,
): readonly Text[] {
  const taken = round.tricks[before.round.tricks.length];
  const card = (taken ?? round.trick).cards.at(-1);
  if (before.phase !== 'playing' || !card || !round.contract) return [];
  const played = plays(itemAt(names, seatToPlay(before.round, names.length)), card, pack);
  if (!taken) return [played];
  const points = trickPoints(taken.cards, round.tricks.length, round.contract);
  return [played, takes(itemAt(names, taken.winner), points)];
}

interface TeamGame extends Pick<TableView, 'phase'> {
  readonly scores: ByTeam<number>;
  readonly winner: Team | undefined;
}

/** How a game between two teams ended, once it has. */
export function teamVerdict(
  { phase, winner, scores }: TeamGame,
  names: readonly Text[],
): Text | undefined {
  if (phase !== 'over') return undefined;
  if (winner === undefined) {
    return text(
      `A draw at ${scores[0]} points each.`,
      `Égalité à ${scores[0]} points.`,
      `Unentschieden mit je ${scores[0]} Punkten.`,
    );
  }
  const [team, own, other] = [teamName(winner, names), scores[winner], scores[winner ? 0 : 1]];
  return text(
    `${team.en} win, ${own} to ${other}.`,
    `${team.fr} gagnent par ${own} à ${other}.`,
    `${team.de} gewinnen mit ${own} zu ${other}.`,
  );
}
