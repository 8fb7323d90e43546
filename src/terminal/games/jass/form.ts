// Makes a `TerminalGame` of any form of Jass. The play of the cards is the same in all of them.

import { suitOf } from '../../../cards/card.ts';
import type { Pack } from '../../../cards/pack.ts';
import { itemAt } from '../../../core/errors.ts';
import { fold, labelled, type Text, text, verbatim } from '../../../core/text.ts';
import { isYou } from '../../../core/words.ts';
import type { JassDescription } from '../../../games/jass/description.ts';
import { roundIsOver, type TableState, type TableView } from '../../../games/jass/round.ts';
import { cardList, contractName, labels } from '../../../games/jass/words.ts';
import { type Canvas, padded } from '../../screen/canvas.ts';
import { words as common } from '../../words.ts';
import type {
  Choice,
  Dialogue,
  KeyHelp,
  Screen,
  TerminalGame,
  TerminalScene,
} from '../terminal-game.ts';
import { afterRound, jassCoach } from './coach.ts';
import { CARD_KEYS, drawHand, drawTrick, type Layout, type TableFrame } from './table.ts';

/** What one form adds. A call is any move before the first card: a contract, a row or a prediction. */
export interface Form<View, Move>
  extends Omit<Layout<View>, 'partners'>,
    Pick<Screen<View, Move>, 'point'> {
  legalMoves(view: View): readonly Move[];
  /** The move that `p` stands for. */
  readonly pass?: Move;
  /** Draws the score and the contract around the table. */
  drawScore(canvas: Canvas, frame: TableFrame<View, Move>): void;
  drawCalls(canvas: Canvas, frame: TableFrame<View, Move>): void;
  /** Draws the result of the round just finished, in place of the hand. */
  drawResult(canvas: Canvas, frame: TableFrame<View, Move>): void;
  callChoices(moves: readonly Move[]): readonly Choice<Move>[];
  readonly callKeys?: readonly KeyHelp[];
  /** The call on which the cursor starts, if not the first. */
  suggestedCall?(view: View): Move | undefined;
  /** Whether a move has shown something that takes time to read. */
  needsReading?(before: View, after: View): boolean;
  /** In a dialogue: the totals of a resumed game. */
  recap(scene: TerminalScene<View>): readonly string[];
  /** In a dialogue: the lines above the hand. */
  context?(scene: TerminalScene<View>, pack: Pack): readonly string[];
  /** In a dialogue: the contract, if its name does not say enough. */
  contractText?(view: View, pack: Pack): Text | undefined;
  /** In a dialogue: the calls that get a number, line by line. By default all are on one line. */
  callLines?(moves: readonly Move[]): readonly (readonly Move[])[];
  readonly callPrompt?: Text;
}

const words = {
  hand: text('Your hand', 'Votre main', 'Deine Karten'),
  handOf: (name: Text): Text =>
    text(`${name.en}, your hand`, `${name.fr}, votre main`, `${name.de}, deine Karten`),
  table: (contract: Text, cards: string): Text =>
    text(
      `Contract: ${contract.en}. On the table: ${cards || 'nothing'}`,
      `Contrat : ${contract.fr}. Sur le tapis : ${cards || 'rien'}`,
      `Gespielt wird ${contract.de}. Auf dem Tisch: ${cards || 'nichts'}`,
    ),
  askCall: text(
    'Your choice (name or number): ',
    'Votre choix (nom ou numéro) : ',
    'Deine Wahl (Name oder Nummer): ',
  ),
  askCard: text(
    'Your card (name or number): ',
    'Votre carte (nom ou numéro) : ',
    'Deine Karte (Name oder Nummer): ',
  ),
};

const CHOOSING_KEYS: readonly KeyHelp[] = [
  ['←→', common.choose],
  ['↵', common.play],
];

/** In milliseconds. */
const PAUSES = { card: 700, trick: 1400, reading: 3000 };

function screenOf<View extends TableView, Move>(
  form: Form<View, Move> & Layout<View>,
  pack: Pack,
): Screen<View, Move> {
  return {
    draw(canvas, plain) {
      const names = plain.names.map((name) => (isYou(name) ? labels.you : name));
      const frame = { ...plain, names, pack };
      const { view, moves } = frame;
      form.drawScore(canvas, frame);
      if (view.phase !== 'playing' && moves.length > 0) form.drawCalls(canvas, frame);
      else drawTrick(canvas, frame, form);
      if (roundIsOver(view)) form.drawResult(canvas, frame);
      else drawHand(canvas, frame, form.margin);
    },
    // Illegal cards are choices too, so that choosing one says why it is illegal.
    choices: ({ phase, hand }, moves) =>
      phase === 'playing'
        ? hand.map((card, index) => ({ move: card as Move, key: CARD_KEYS[index] }))
        : form.callChoices(moves),
    keys: ({ phase }) => (phase !== 'playing' && form.callKeys) || CHOOSING_KEYS,
    cursor(view, moves) {
      // The cursor starts on the suit that was led, so that a careless Enter does not waste a trump.
      const [lead] = view.round.trick.cards;
      const following = view.hand.find((card) => lead && suitOf(card) === suitOf(lead));
      const wanted = view.phase === 'playing' ? following : form.suggestedCall?.(view);
      return moves.find((move) => move === wanted) ?? moves[0];
    },
    point: (keys, selected, view) =>
      view.phase === 'playing' ? undefined : form.point?.(keys, selected, view),
    pause(before, after) {
      if (after.history.length > before.history.length) return Infinity;
      if (form.needsReading?.(before, after)) return PAUSES.reading;
      return after.round.tricks.length > before.round.tricks.length ? PAUSES.trick : PAUSES.card;
    },
  };
}

function dialogueOf<View extends TableView, Move>(
  { game, moveName }: JassDescription<unknown, unknown, Move, View>,
  form: Form<View, Move>,
  pack: Pack,
): Dialogue<View, Move> {
  function numberedMoves(view: View): readonly (readonly Move[])[] {
    const moves = form.legalMoves(view);
    return (view.phase !== 'playing' && form.callLines?.(moves)) || [moves];
  }
  return {
    recap: form.recap,
    situation(scene) {
      const { view, seat = 0, names, language } = scene;
      const { contract, trick } = view.round;
      const played = form.contractText?.(view, pack) ?? (contract && contractName(contract, pack));
      const hand = isYou(itemAt(names, seat)) ? words.hand : words.handOf(itemAt(names, seat));
      const lines = numberedMoves(view);
      const numbered = (move: Move): string =>
        `${lines.flat().indexOf(move) + 1}) ${moveName(move, pack)[language]}`;
      return [
        ...(form.context?.(scene, pack) ?? []),
        ...(played ? [words.table(played, cardList(trick.cards, language, pack))[language]] : []),
        labelled(hand, verbatim(cardList(view.hand, language, pack)))[language],
        ...lines.map((moves) => moves.map(numbered).join('  ')),
      ];
    },
    prompt: ({ view, language }) =>
      (view.phase === 'playing' ? words.askCard : (form.callPrompt ?? words.askCall))[language],
    read(answer, { view }) {
      if (answer === '') return undefined;
      if (form.pass && fold(answer) === 'p') return form.pass;
      const byNumber = /^\d\d?$/.test(answer) && numberedMoves(view).flat()[Number(answer) - 1];
      return byNumber || game.parseMove(answer);
    },
  };
}

/** A form of Jass in the terminal, with the cards named as in `pack`. */
export function terminalGame<Options, State extends TableState, Move, View extends TableView>(
  description: JassDescription<Options, State, Move, View>,
  form: Form<View, Move>,
  pack: Pack,
): TerminalGame<Options, State, Move, View> {
  const { teams, rules, narrate, moveName } = description;
  return {
    ...description,
    rules: (options) => rules(options, pack),
    narrate: (before, after, names) => narrate(before, after, names, pack),
    dialogue: dialogueOf(description, form, pack),
    screen: screenOf({ ...form, partners: Boolean(teams) }, pack),
    coach: jassCoach(pack, moveName),
    reveal: ({ hands }, names, language) =>
      names.map(
        (name, seat) =>
          `${padded(name[language], 13)} ${cardList(itemAt(hands, seat), language, pack)}`,
      ),
    extras: (match, language) => afterRound({ match, language, pack, moveName }),
  };
}
