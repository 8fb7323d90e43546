// The words that all forms share.

import { type Card, SUITS } from '../../cards/card.ts';
import { SUIT_SYMBOLS } from '../../cards/names.ts';
import { nameInPack, type Pack, shortNameInPack, suitInPack } from '../../cards/pack.ts';
import type { Pile } from '../../cards/pile.ts';
import { formatCardMove, type Shuffle } from '../../cards/shuffle-move.ts';
import { itemAt } from '../../core/errors.ts';
import {
  compose,
  counted,
  type Language,
  listed,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { isYou, withVerb } from '../../core/words.ts';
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

const YOUR_TEAM = text('Your team', 'Votre équipe', 'Dein Team');

export function teamName(team: Team, names: readonly Text[]): Text {
  const members = [itemAt(names, team), itemAt(names, partnerOf(team))];
  return members.some(isYou) ? YOUR_TEAM : listed(members);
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
  dealt(round: number, name: Text): Text {
    const { en, fr, de } = withVerb(name, text('is', 'a', 'hat'), text('are', 'avez', 'hast'));
    return text(
      `Round ${round}. ${en} forehand.`,
      `Donne ${round}. ${fr} la main.`,
      `Runde ${round}. ${de} die Vorhand.`,
    );
  },
  calls(name: Text, call: Text): Text {
    const chooses = withVerb(
      name,
      text('chooses', 'choisit', 'wählt'),
      text('choose', 'choisissez', 'wählst'),
    );
    return compose((it) => `${chooses[it]} ${call[it]}.`);
  },
  match: (team: Text): Text =>
    text(`${team.en}: a match!`, `${team.fr} : match !`, `${team.de}: Match!`),
  roundScore: (team: Text, points: number, total: number): Text =>
    text(
      `${team.en}: +${points}, total ${total}.`,
      `${team.fr} : +${points}, total ${total}.`,
      `${team.de}: +${points}, total ${total}.`,
    ),
};

function plays(name: Text, played: Card, pack: Pack): Text {
  const card = nameInPack(played, pack);
  const { en, fr, de } = withVerb(
    name,
    text('plays', 'joue', 'spielt'),
    text('play', 'jouez', 'spielst'),
  );
  return text(`${en} the ${card.en}.`, `${fr} : ${card.fr}.`, `${de} ${card.de}.`);
}

export function pointCount(points: number): Text {
  return counted(points, text('point', 'point', 'Punkt'), text('points', 'points', 'Punkte'));
}

function takes(name: Text, points: number): Text {
  const taker = withVerb(
    name,
    text('takes the trick', 'fait le pli', 'macht den Stich'),
    text('take the trick', 'faites le pli', 'machst den Stich'),
  );
  return compose((it) => `${taker[it]} (${pointCount(points)[it]}).`);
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
  const win =
    team === YOUR_TEAM ? text('wins', 'gagne', 'gewinnt') : text('win', 'gagnent', 'gewinnen');
  return text(
    `${team.en} ${win.en}, ${own} to ${other}.`,
    `${team.fr} ${win.fr} par ${own} à ${other}.`,
    `${team.de} ${win.de} mit ${own} zu ${other}.`,
  );
}
