// The parts of the plain dialogue that all forms share.

import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { type Text, text } from '../../../core/text.ts';
import type { TableView } from '../../../games/jass/round.ts';
import type { ByTeam } from '../../../games/jass/tricks.ts';
import { cardList, teamName } from '../../../games/jass/words.ts';
import type { TerminalScene } from '../terminal-game.ts';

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
};

export const prompts = {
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

/** The trick so far, once there is a contract, and the hand. */
export function cardLines(
  { view, seat = 0, names, language }: TerminalScene<TableView>,
  contract: Text | undefined,
  pack: Pack,
): string[] {
  const table = contract && words.table(contract, cardList(view.round.trick.cards, language, pack));
  const hand = words.hand(itemAt(names, seat), cardList(view.hand, language, pack));
  return [...(table ? [table] : []), hand].map((line) => line[language]);
}

export function numbered(names: readonly string[], first = 1): string {
  return names.map((name, index) => `${first + index}) ${name}`).join('  ');
}

/** The move that an answer names by its number. */
export function byNumber<Move>(answer: string, moves: readonly Move[]): Move | undefined {
  return /^\d\d?$/.test(answer) ? moves[Number(answer) - 1] : undefined;
}

export function teamScores(scene: TerminalScene<{ readonly scores: ByTeam<number> }>): string[] {
  const { view, names, language } = scene;
  return ([0, 1] as const).map(
    (team) => `${teamName(team, names)[language]}: ${view.scores[team]}`,
  );
}
