// The words that all forms share.

import { SUITS } from '../../cards/card.ts';
import { SUIT_SYMBOLS } from '../../cards/names.ts';
import { nameInPack, type Pack, shortNameInPack, suitInPack } from '../../cards/pack.ts';
import type { Pile } from '../../cards/pile.ts';
import { formatCardMove, type Shuffle } from '../../cards/shuffle-move.ts';
import { itemAt } from '../../core/errors.ts';
import {
  capitalised,
  compose,
  counted,
  joinedBy,
  type Language,
  labelled,
  listed,
  type Text,
  text,
  verbatim,
} from '../../core/text.ts';
import { isYou, withVerb } from '../../core/words.ts';
import {
  type AnyContract,
  type Contract,
  cardOf,
  isContract,
  trumpSuit,
  valuesOf,
} from './contracts.ts';
import { trickPoints } from './points.ts';
import { seatToPlay, type TableView } from './round.ts';
import { type ByTeam, otherTeam, partnerOf, type Team } from './tricks.ts';

export const CONTRACT_SYMBOLS: Readonly<Record<Contract, string>> = {
  ...SUIT_SYMBOLS,
  obenabe: '↓',
  undenufe: '↑',
};

const OBENABE = text('top-down', 'de haut en bas', 'Obenabe');
const UNDENUFE = text('bottom-up', 'de bas en haut', 'Undenufe');
export const SLALOM = text('slalom', 'slalom', 'Slalom');
export const GUSCHTI = text('guschti', 'guschti', 'Guschti');

/** "hearts", "top-down" or "slalom from the top". */
export function contractName(contract: AnyContract, pack: Pack = 'french'): Text {
  const suit = SUITS.find((suit) => suit === contract);
  if (suit) return suitInPack(suit, pack);
  const fromTop = valuesOf(contract) === 'obenabe';
  if (isContract(contract)) return fromTop ? OBENABE : UNDENUFE;
  const kind = contract.startsWith('slalom') ? SLALOM : GUSCHTI;
  const first = fromTop
    ? text('from the top', 'par le haut', 'von oben')
    : text('from the bottom', 'par le bas', 'von unten');
  return joinedBy(' ', [kind, first]);
}

/** Says that a suit is trumps, which a beginner would not guess from its name alone. */
export function contractTitle(contract: AnyContract, pack: Pack): Text {
  const name = contractName(contract, pack);
  if (!trumpSuit(valuesOf(contract))) return capitalised(name);
  return text(`Trumps: ${name.en}`, `Atout ${name.fr}`, `Trumpf: ${name.de}`);
}

export const roundName = text('Round', 'Donne', 'Runde');

/** Short labels that both front ends show at the table. */
export const labels = {
  you: text('You', 'Vous', 'Du'),
  us: text('Us', 'Nous', 'Wir'),
  them: text('Them', 'Eux', 'Gegner'),
  total: verbatim('Total'),
  meld: text('Meld', 'Annonce', 'Weis'),
  lastTrick: text('Last trick', 'Dernier pli', 'Letzter Stich'),
};

const YOUR_TEAM = text('Your team', 'Votre équipe', 'Dein Team');

export function teamName(team: Team, names: readonly Text[]): Text {
  const members = [itemAt(names, team), itemAt(names, partnerOf(team))];
  return members.some(isYou) ? YOUR_TEAM : listed(members);
}

/** A card by its short name, and one of chance's moves as a record writes it. */
export function cardMoveName(move: string | Shuffle, pack: Pack = 'french'): Text {
  const card = cardOf(move);
  return card ? shortNameInPack(card, pack) : verbatim(formatCardMove(move));
}

export function cardList(cards: Pile, language: Language, pack: Pack = 'french'): string {
  return cards.map((card) => shortNameInPack(card, pack)[language]).join(' ');
}

/** A card's French name with its article: "l'as de pique", "la dame de pique", "le six de pique". */
function withArticle(name: string): string {
  if (/^[aeiou]/i.test(name)) return `l'${name}`;
  return `${/^(dame|bannière)/.test(name) ? 'la' : 'le'} ${name}`;
}

export const narration = {
  dealt: (round: number, forehand: Text): Text =>
    joinedBy(' ', [
      compose((it) => `${roundName[it]} ${round}.`),
      withVerb(
        forehand,
        text('starts.', 'commence.', 'beginnt.'),
        text('start.', 'commencez.', 'beginnst.'),
      ),
    ]),
  calls: (name: Text, { en, fr, de }: Text): Text =>
    withVerb(
      name,
      text(`chooses ${en}.`, `choisit de jouer ${fr}.`, `wählt ${de}.`),
      text(`choose ${en}.`, `choisissez de jouer ${fr}.`, `wählst ${de}.`),
    ),
  plays: (name: Text, { en, fr, de }: Text): Text =>
    withVerb(
      name,
      text(`plays the ${en}.`, `joue ${withArticle(fr)}.`, `spielt ${de}.`),
      text(`play the ${en}.`, `jouez ${withArticle(fr)}.`, `spielst ${de}.`),
    ),
  takes: (name: Text, { en, fr, de }: Text): Text =>
    withVerb(
      name,
      text(`takes the trick (${en}).`, `fait le pli (${fr}).`, `macht den Stich (${de}).`),
      text(`take the trick (${en}).`, `faites le pli (${fr}).`, `machst den Stich (${de}).`),
    ),
  match: ({ en, fr, de }: Text): Text =>
    text(
      `${en}: all nine tricks, a match!`,
      `${fr} : les neuf plis, match !`,
      `${de}: alle neun Stiche, Match!`,
    ),
  roundScore: (team: Text, points: number, total: number): Text =>
    labelled(team, verbatim(`+${points}, total ${total}.`)),
};

export function pointCount(points: number): Text {
  return counted(points, text('point', 'point', 'Punkt'), text('points', 'points', 'Punkte'));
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
  const player = itemAt(names, seatToPlay(before.round, names.length));
  const played = narration.plays(player, nameInPack(card, pack));
  if (!taken) return [played];
  const points = trickPoints(taken.cards, round.tricks.length, round.contract);
  return [played, narration.takes(itemAt(names, taken.winner), pointCount(points))];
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
  const [team, own, other] = [teamName(winner, names), scores[winner], scores[otherTeam(winner)]];
  const win =
    team === YOUR_TEAM ? text('wins', 'gagne', 'gewinnt') : text('win', 'gagnent', 'gewinnen');
  return text(
    `${team.en} ${win.en}, ${own} to ${other}.`,
    `${team.fr} ${win.fr} par ${own} à ${other}.`,
    `${team.de} ${win.de} mit ${own} zu ${other}.`,
  );
}
