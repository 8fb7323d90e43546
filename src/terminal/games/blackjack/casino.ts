import type { Advice } from '../../../core/coach.ts';
import { figure } from '../../../core/figures.ts';
import { fold, type Language, labelled, type Text, text } from '../../../core/text.ts';
import { ACTIONS, isBust } from '../../../games/blackjack/casino/hand.ts';
import { tableLines } from '../../../games/blackjack/casino/narration.ts';
import {
  amountOf,
  betOf,
  casino,
  highestBet,
  usualBet,
} from '../../../games/blackjack/casino/rules.ts';
import {
  activeHand,
  type CasinoMove,
  type CasinoView,
  cardsLeft,
  holeIsDown,
  openRound,
  type Round,
  wasSplit,
} from '../../../games/blackjack/casino/state.ts';
import { BET_UNIT } from '../../../games/blackjack/casino/table.ts';
import { HI_LO } from '../../../games/blackjack/counting/systems.ts';
import { countText } from '../../../games/blackjack/counting/words.ts';
import { description } from '../../../games/blackjack/description.ts';
import {
  chipCount,
  isNamed,
  KEYS,
  moveName,
  resultNames,
  tableName,
  tableText,
  totalName,
} from '../../../games/blackjack/words.ts';
import { type Canvas, SCREEN_WIDTH, type Style } from '../../screen/canvas.ts';
import { drawRow } from '../../screen/cards.ts';
import type { Choice, Dialogue, Frame, Screen, TerminalGameOf } from '../terminal-game.ts';
import { coach } from './coach.ts';
import { drawHand, keyAndName, moveNamed, promptFor } from './table.ts';

function betPrompt(view: CasinoView): Text {
  const [chips, most, usual] = [chipCount(view.chips), highestBet(view), usualBet(view)];
  return text(
    `You have ${chips.en}. Bet ${BET_UNIT} to ${most}, or '${KEYS.leave}' to leave [${usual}]: `,
    `Vous avez ${chips.fr}. Misez de ${BET_UNIT} à ${most}, ou '${KEYS.leave}' pour partir [${usual}] : `,
    `Du hast ${chips.de}. Einsatz von ${BET_UNIT} bis ${most}, oder '${KEYS.leave}' zum Gehen [${usual}]: `,
  );
}

/** All of them are understood at any time, so that the rules can say why one is refused. */
const MOVES = [...ACTIONS, 'insure', 'decline', 'leave'] as const;

const dialogue: Dialogue<CasinoView, CasinoMove> = {
  recap({ view, language }) {
    const round = openRound(view);
    return round ? tableLines(round).map((line) => line[language]) : [];
  },
  prompt({ view, language }) {
    const round = openRound(view);
    if (!round) return betPrompt(view)[language];
    const offers = promptFor(
      casino.moves(view).flatMap((move) => (isNamed(move) ? [move] : [])),
      language,
    );
    if (view.phase === 'insuring') return `${tableText.insuranceOffer(round)[language]} ${offers}`;
    const hand = tableText.hand(activeHand(round, view.options) + 1)[language];
    return wasSplit(round) ? `${hand}. ${offers}` : offers;
  },
  read(answer, { view }) {
    if (view.phase === 'betting' && answer === '') return betOf(usualBet(view));
    const bet = amountOf(`bet ${answer}`) ?? amountOf(fold(answer));
    return bet === undefined ? moveNamed(answer, MOVES) : betOf(bet);
  },
};

/** The bets that the arrows step through. */
const BETS = [10, 20, 30, 40, 50, 80, 100, 150, 200, 300, 500];
const CHOICE_ROW = 16;

function choices(view: CasinoView, moves: readonly CasinoMove[]): Choice<CasinoMove>[] {
  const keyed = MOVES.filter((it) => moves.includes(it)).map((move) => ({ move, key: KEYS[move] }));
  if (view.phase !== 'betting') return keyed;
  const most = highestBet(view);
  const bets = new Set([...BETS.filter((bet) => bet < most), usualBet(view), most]);
  return [...[...bets].sort((a, b) => a - b).map((bet) => ({ move: betOf(bet) })), ...keyed];
}

function drawHands(canvas: Canvas, view: CasinoView, round: Round, language: Language): void {
  const width = Math.floor(SCREEN_WIDTH / round.hands.length);
  const split = wasSplit(round);
  for (const [place, { cards, stake }] of round.hands.entries()) {
    const middle = width * place + Math.floor(width / 2);
    const active = split && view.phase === 'playing' && place === activeHand(round, view.options);
    const name = active ? '▶ ' : split ? '' : `${tableText.you[language]} · `;
    const style: Style = isBust(cards) ? ['bold', 'red'] : active ? ['bold', 'yellow'] : ['bold'];
    canvas.centre(8, name + totalName(cards, split)[language], style, middle);
    // Each card's corner must stay visible, so a very long hand shows only its latest cards.
    const room = width - 1;
    drawRow(canvas, [middle, 9], cards.slice(-Math.floor((room - 4) / 3)), { language, room });
    const result = round.settlement?.hands[place];
    if (result) {
      const gain = result.net === 0 ? '' : ` ${figure(result.net, { signed: true })[language]}`;
      const colour = result.net > 0 ? 'green' : result.net < 0 ? 'red' : 'reset';
      canvas.centre(14, resultNames[result.kind][language] + gain, ['bold', colour], middle);
    } else canvas.centre(14, `● ${stake}`, ['yellow'], middle);
  }
}

/** The bets or the actions on offer, with the key of each. */
function drawChoices(canvas: Canvas, frame: Frame<CasinoView, CasinoMove>): void {
  const { view, moves, selected, language } = frame;
  const labels = choices(view, moves).map(({ move }) => {
    const name = isNamed(move) ? keyAndName(move, language) : amountOf(move);
    const label = move === 'leave' ? tableText.leave[language] : name;
    return move === selected ? `[${label}]` : ` ${label} `;
  });
  const gap = view.phase === 'betting' ? 0 : 1;
  let x = Math.floor((SCREEN_WIDTH - labels.join(' '.repeat(gap)).length) / 2);
  for (const label of labels) {
    x =
      canvas.put(x, CHOICE_ROW, label, label.startsWith('[') ? ['bold', 'inverse'] : ['bold']) +
      gap;
  }
}

const screen: Screen<CasinoView, CasinoMove> = {
  draw(canvas, frame) {
    const { view, language, moves } = frame;
    const { round } = view;
    canvas.centre(0, tableName(view.options, 3)[language], ['dim']);
    const chips = `${tableText.chips[language]} ${figure(view.chips)[language]}`;
    canvas.put(1, 1, chips, ['bold', 'yellow']);
    canvas.right(SCREEN_WIDTH - 1, 1, tableText.cardsLeft(cardsLeft(view))[language], ['dim']);
    const cards = round?.dealer ?? [];
    const hole = !round || holeIsDown(view);
    drawHand(canvas, 1, { name: tableText.dealer, total: totalName(cards), cards, hole }, language);
    if (round) drawHands(canvas, view, round, language);
    if (round?.insurance) {
      canvas.centre(7, `${tableText.insurance[language]} ● ${round.insurance}`, ['yellow']);
    }
    if (moves.length === 0) return;
    const say = (line: Text, style: Style): void =>
      canvas.centre(CHOICE_ROW - 1, line[language], style);
    if (view.phase === 'betting') say(tableText.placeBet, ['dim']);
    else if (view.phase === 'insuring' && round) say(tableText.insuranceOffer(round), ['yellow']);
    else if (frame.advice) say(countText(HI_LO, view.seen, view.options.decks), ['cyan']);
    drawChoices(canvas, frame);
  },
  choices,
  // Only bets have a cursor, so that one Enter too many never plays a hand.
  cursor: (view) => (view.phase === 'betting' ? betOf(usualBet(view)) : undefined),
  keys: (view) =>
    view.phase === 'betting'
      ? [
          ['←→', tableText.stake],
          ['↵', tableText.deal],
          [KEYS.leave, tableText.leave],
        ]
      : [],
  pause: (_before, after) => (after.phase === 'shuffling' ? 600 : 900),
};

/** Gives the values as bare figures, because five choices in words would not fit under the table. */
function hint(ranking: readonly Advice<CasinoMove>[], language: Language): string[] {
  const list = (part: (advice: Advice<CasinoMove>) => Text | undefined): string =>
    ranking
      .flatMap((advice) => {
        const said = part(advice);
        return said ? labelled(moveName(advice.move), said)[language] : [];
      })
      .join(' · ');
  const legend = ranking[0]?.figure?.legend[language];
  const lines = [`${legend}. ${list(({ figure }) => figure?.value)}`, list(({ reason }) => reason)];
  return legend ? lines.filter(Boolean) : [];
}

export const terminalGame: TerminalGameOf<'blackjack'> = {
  ...description,
  dialogue,
  screen,
  coach: { ...coach, hint },
};
