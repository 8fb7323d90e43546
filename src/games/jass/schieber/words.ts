import { rankOf, suitOf } from '../../../cards/card.ts';
import { SUIT_SYMBOLS } from '../../../cards/names.ts';
import { indexInPack, type Pack, suitInPack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { compose, type Text, text, verbatim } from '../../../core/text.ts';
import { withVerb } from '../../../core/words.ts';
import {
  cardMoveName,
  contractName,
  narrateCard,
  narration,
  teamName,
  teamVerdict,
} from '../words.ts';
import type { Meld } from './melds.ts';
import {
  type Call,
  declarer,
  isCall,
  type JassMove,
  type JassView,
  seatToMove,
  type Tally,
} from './state.ts';

export const PUSH = text('push', 'chibrer', 'schieben');

export function callName(call: Call, pack: Pack = 'french'): Text {
  return call === 'push' ? PUSH : contractName(call, pack);
}

export const tallyNames: Readonly<Record<keyof Tally, Text>> = {
  tricks: text('Tricks', 'Plis', 'Stiche'),
  melds: text('Melds', 'Annonces', 'Weis'),
  stoeck: text('Stöck', 'Stöck', 'Stöck'),
  match: text('Match', 'Match', 'Match'),
};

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
  return compose((language) => `${sign[language]} ${ranks[language]}`);
}

const words = {
  pushes: (name: Text): Text =>
    withVerb(name, text('pushes.', 'chibre.', 'schiebt.'), text('push.', 'chibrez.', 'schiebst.')),
  announces(name: Text, points: number): Text {
    const start = withVerb(
      name,
      text('announces', 'annonce', 'weist'),
      text('announce', 'annoncez', 'weist'),
    );
    return compose((it) => `${start[it]} ${points}.`);
  },
  shows(name: Text, meld: Text, points: number): Text {
    const start = withVerb(
      name,
      text('shows', 'montre', 'zeigt'),
      text('show', 'montrez', 'zeigst'),
    );
    return compose((it) => `${start[it]} ${meld[it]} (${points}).`);
  },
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

  const chosen = narration.calls(itemAt(names, declarer(round)), callName(round.contract, pack));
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
  return history.length > before.history.length ? [...lines, ...narrateEnd(after, names)] : lines;
}

function narrateEnd(view: JassView, names: readonly Text[]): Text[] {
  const { tallies, points } = itemAt(view.history, view.history.length - 1);
  const teams = [0, 1] as const;
  const end = teamVerdict(view, names);
  return [
    ...teams
      .filter((team) => tallies[team].match)
      .map((team) => narration.match(teamName(team, names))),
    ...teams.map((team) =>
      narration.roundScore(teamName(team, names), points[team], view.scores[team]),
    ),
    ...(end ? [end] : []),
  ];
}

export function moveName(move: JassMove, pack: Pack = 'french'): Text {
  return isCall(move) ? callName(move, pack) : cardMoveName(move, pack);
}
