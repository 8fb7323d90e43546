import { fold, type Text, text } from '../../../../core/text.ts';
import { tableLines } from '../../../../games/blackjack/casino/narration.ts';
import { activeHand, wasSplit } from '../../../../games/blackjack/casino/round.ts';
import {
  amountOf,
  betOf,
  casino,
  highestBet,
  usualBet,
} from '../../../../games/blackjack/casino/rules.ts';
import {
  type CasinoMove,
  type CasinoView,
  openRound,
} from '../../../../games/blackjack/casino/state.ts';
import { BET_UNIT } from '../../../../games/blackjack/casino/table.ts';
import { casinoWords, chipCount } from '../../../../games/blackjack/casino/words.ts';
import { isKeyed, KEYS } from '../../../../games/blackjack/keys.ts';
import type { Dialogue } from '../../front.ts';
import { moveNamed, promptFor } from '../actions.ts';

function betPrompt(view: CasinoView): Text {
  const [chips, most, usual] = [chipCount(view.chips), highestBet(view), usualBet(view)];
  return text(
    `You have ${chips.en}. Bet ${BET_UNIT} to ${most}, or ${KEYS.leave} to leave [${usual}]: `,
    `Vous avez ${chips.fr}. Misez de ${BET_UNIT} à ${most}, ou ${KEYS.leave} pour partir [${usual}] : `,
    `Du hast ${chips.de}. Einsatz von ${BET_UNIT} bis ${most}, oder ${KEYS.leave} zum Gehen [${usual}]: `,
  );
}

export const dialogue: Dialogue<CasinoView, CasinoMove> = {
  recap({ view, language }) {
    const round = openRound(view);
    return round ? tableLines(round).map((line) => line[language]) : [];
  },
  prompt({ view, language }) {
    const round = openRound(view);
    if (!round) return betPrompt(view)[language];
    const offers = promptFor(casino.moves(view).filter(isKeyed), language);
    if (view.phase === 'insuring') {
      return `${casinoWords.insuranceFor(round.bet / 2)[language]} ${offers}`;
    }
    const hand = casinoWords.hand(activeHand(round) + 1)[language];
    return wasSplit(round) ? `${hand}. ${offers}` : offers;
  },
  read(answer, { view }) {
    if (view.phase === 'betting' && answer === '') return betOf(usualBet(view));
    const bet = amountOf(`bet ${answer}`) ?? amountOf(fold(answer));
    return bet === undefined ? moveNamed(answer) : betOf(bet);
  },
};
