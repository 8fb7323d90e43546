import { rankOf, suitOf } from '../../../cards/card.ts';
import { SUIT_SYMBOLS } from '../../../cards/names.ts';
import { indexInPack, type Pack, suitInPack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, joinedBy, type Text, text, verbatim } from '../../../core/text.ts';
import { withVerb } from '../../../core/words.ts';
import { BOTH_TEAMS } from '../tricks.ts';
import {
  cardMoveName,
  contractName,
  narrateCard,
  narration,
  teamName,
  teamVerdict,
} from '../words.ts';
import type { Meld } from './melds.ts';
import { declarer, isCall, type JassMove, type JassView, seatToMove, type Tally } from './state.ts';

export const PUSH = text('push', 'chibrer', 'schieben');

export const tallyNames: Readonly<Record<keyof Tally, Text>> = {
  tricks: text('Card points', 'Points des plis', 'Stichpunkte'),
  melds: text('Melds', 'Annonces', 'Weis'),
  stoeck: verbatim('Stöck'),
  match: verbatim('Match'),
};

/** The lines of a round's summary: the tricks, and whatever else a team has scored. */
export function scoredItems(tallies: readonly Tally[]): (keyof Tally)[] {
  const items = ['tricks', 'melds', 'stoeck', 'match'] as const;
  return items.filter((item) => item === 'tricks' || tallies.some((tally) => tally[item] > 0));
}

/** "9 10 J" or "4 × J": a meld without its suit. */
export function meldRanks({ kind, cards }: Meld, pack: Pack): Text {
  return compose((language) => {
    const indices = cards.map((card) => indexInPack(rankOf(card), pack)[language]);
    return kind === 'four' ? `4 × ${indices[0]}` : indices.join(' ');
  });
}

/** "♠ 9 10 J", "Schilten 9 10 U" or "4 × J". */
export function meldName(meld: Meld, pack: Pack = 'french'): Text {
  const [ranks, suit] = [meldRanks(meld, pack), suitOf(itemAt(meld.cards, 0))];
  if (meld.kind === 'four') return ranks;
  const sign = pack === 'swiss' ? suitInPack(suit, pack) : verbatim(SUIT_SYMBOLS[suit]);
  return joinedBy(' ', [sign, ranks]);
}

const words = {
  pushes: (name: Text): Text =>
    withVerb(name, text('pushes.', 'chibre.', 'schiebt.'), text('push.', 'chibrez.', 'schiebst.')),
  announces: (name: Text, points: number): Text =>
    withVerb(
      name,
      text(`announces a meld of ${points}.`, `annonce ${points}.`, `weist ${points}.`),
      text(`announce a meld of ${points}.`, `annoncez ${points}.`, `weist ${points}.`),
    ),
  shows: (name: Text, { en, fr, de }: Text, points: number): Text =>
    withVerb(
      name,
      text(`shows ${en} (${points}).`, `montre ${fr} (${points}).`, `zeigt ${de} (${points}).`),
      text(`show ${en} (${points}).`, `montrez ${fr} (${points}).`, `zeigst ${de} (${points}).`),
    ),
  stoeck: (name: Text): Text =>
    withVerb(
      name,
      text('has Stöck.', 'a le stöck.', 'hat die Stöck.'),
      text('have Stöck.', 'avez le stöck.', 'hast die Stöck.'),
    ),
};

/** What happened between two consecutive views. */
export function narrate(
  before: JassView,
  after: JassView,
  names: readonly Text[],
  pack: Pack = 'french',
): readonly Text[] {
  const { round, history } = after;
  const seat = seatToMove(before);
  if (after.phase === 'calling') {
    const forehand = itemAt(names, round.forehand);
    return [round.pushed ? words.pushes(forehand) : narration.dealt(history.length + 1, forehand)];
  }
  if (seat === undefined || !round.contract) return [];

  const chosen = narration.calls(
    itemAt(names, declarer(round)),
    contractName(round.contract, pack),
  );
  const [move = chosen, ...taken] = narrateCard(before, after, names, pack);
  const lines = [move];
  if (round.announced[seat] !== before.round.announced[seat]) {
    lines.push(words.announces(itemAt(names, seat), itemAt(round.announced, seat)));
  }
  if (round.stoeck !== undefined && before.round.stoeck === undefined) {
    lines.push(words.stoeck(itemAt(names, round.stoeck)));
  }
  for (const meld of round.melds.slice(before.round.melds.length)) {
    lines.push(words.shows(itemAt(names, meld.seat), meldName(meld, pack), meld.points));
  }
  lines.push(...taken);
  const ended = history[before.history.length];
  if (!ended) return lines;
  for (const team of BOTH_TEAMS) {
    const name = teamName(team, names);
    if (ended.tallies[team].match) lines.push(narration.match(name));
    lines.push(narration.roundScore(name, ended.points[team], after.scores[team]));
  }
  const end = teamVerdict(after, names);
  return end ? [...lines, end] : lines;
}

export function moveName(move: JassMove, pack: Pack = 'french'): Text {
  if (move === 'push') return PUSH;
  return isCall(move) ? contractName(move, pack) : cardMoveName(move, pack);
}
