import { itemAt } from '../../../core/errors.ts';
import { fold, type Text, text } from '../../../core/text.ts';
import { jass, legalMoves } from '../../../games/jass/schieber/rules.ts';
import type { JassMove, JassView } from '../../../games/jass/schieber/state.ts';
import { callNames, moveName } from '../../../games/jass/schieber/words.ts';
import { cardList, teamName } from '../../../games/jass/words.ts';
import type { Dialogue } from '../terminal-game.ts';

const words = {
  hand: (name: Text, cards: string): Text =>
    text(
      `${name.en}, your hand: ${cards}`,
      `${name.fr}, votre main : ${cards}`,
      `${name.de}, deine Karten: ${cards}`,
    ),
  table: (contract: Text, cards: string): Text =>
    text(
      `Contract: ${contract.en}. On the table: ${cards || 'nothing'}`,
      `Contrat : ${contract.fr}. Sur le tapis : ${cards || 'rien'}`,
      `Gespielt wird ${contract.de}. Auf dem Tisch: ${cards || 'nichts'}`,
    ),
  call: text(
    'Your contract (name or number): ',
    'Votre choix (nom ou numéro) : ',
    'Deine Wahl (Name oder Nummer): ',
  ),
  card: text(
    'Your card (name or number): ',
    'Votre carte (nom ou numéro) : ',
    'Deine Karte (Name oder Nummer): ',
  ),
};

export const dialogue: Dialogue<JassView, JassMove> = {
  recap: ({ view, names, language }) =>
    ([0, 1] as const).map((team) => `${teamName(team, names)[language]}: ${view.scores[team]}`),
  situation({ view, seat = 0, names, language }, moves) {
    const { contract, trick } = view.round;
    const table = contract
      ? [words.table(callNames[contract], cardList(trick.cards, language))]
      : [];
    const hand = words.hand(itemAt(names, seat), cardList(view.hand, language));
    return [
      ...[...table, hand].map((line) => line[language]),
      moves.map((move, index) => `${index + 1}) ${moveName(move)[language]}`).join('  '),
    ];
  },
  prompt: ({ view, language }) => (view.round.contract ? words.card : words.call)[language],
  read(answer, { view }) {
    if (answer === '') return undefined;
    if (fold(answer) === 'p') return 'push';
    return (/^\d$/.test(answer) && legalMoves(view)[Number(answer) - 1]) || jass.parseMove(answer);
  },
};
