import { blank, HOLDINGS, Holding, LIMIT, plus, TEN } from './holdings.as';
import { Shoe, StandLoss } from './stand-loss.as';

enum Play {
  Draw,
  Stand,
  Double,
}

/** The card that gives the dealer blackjack, or 0 if none does. */
let blackjackCard = 0;
/** What that blackjack costs compared with a win: 1 where those deals count as 0, and else 2. */
let blackjackCost: f64 = 1;
let byChart = false;
/** Whether the chart draws, and whether it doubles, indexed by total and softness. */
const CHART_DRAWS = new StaticArray<bool>(2 * (LIMIT + 1));
const CHART_DOUBLES = new StaticArray<bool>(2 * (LIMIT + 1));

export function setRules(card: i32, takesOneBet: bool, followsChart: bool): void {
  blackjackCard = card;
  blackjackCost = takesOneBet ? 1 : 2;
  byChart = followsChart;
}

export function setChartRow(total: i32, soft: bool, draws: bool, doubles: bool): void {
  CHART_DRAWS[2 * total + i32(soft)] = draws;
  CHART_DOUBLES[2 * total + i32(soft)] = doubles;
}

/** What each hand is worth from one shoe, computed when first asked. */
@final
export class Evs {
  readonly shoe: Shoe = new Shoe();
  private readonly draws: StaticArray<f64> = new StaticArray<f64>(HOLDINGS.length);
  private readonly loss: StandLoss;
  private readonly gone: i32;

  /** `loss` is for a shoe with `gone` more cards. */
  constructor(loss: StandLoss, gone: i32) {
    this.loss = loss;
    this.gone = gone;
  }

  reset(): void {
    blank(this.draws);
  }

  private blackjack(hand: Holding): f64 {
    return this.shoe.beside(hand, blackjackCard) / (this.shoe.size - hand.size);
  }

  /** The chance of the deals that do not count as 0. */
  private counted(hand: Holding): f64 {
    return blackjackCard > 0 && blackjackCost === 1 ? 1 - this.blackjack(hand) : 1;
  }

  stand(hand: Holding): f64 {
    // Start from a win, and subtract what ties, losses and the dealer's blackjack cost.
    const plain = 1 - this.loss.to(hand, this.gone);
    return blackjackCard > 0 ? plain - this.blackjack(hand) * blackjackCost : plain;
  }

  draw(hand: Holding): f64 {
    if (Number.isNaN(this.draws[hand.index])) this.draws[hand.index] = this.afterCard(hand, true);
    return this.draws[hand.index];
  }

  double(hand: Holding): f64 {
    return 2 * this.afterCard(hand, false);
  }

  /** The hand's value when it is played as it would be unsplit. */
  played(hand: Holding, mayDouble: bool): f64 {
    const play = UNSPLIT.choose(hand, mayDouble);
    if (play === Play.Double) return this.double(hand);
    return play === Play.Draw ? this.draw(hand) : this.stand(hand);
  }

  private afterCard(hand: Holding, playOn: bool): f64 {
    let gains: f64 = 0;
    for (let card = 1; card <= min(TEN, LIMIT - hand.hard); card++) {
      const copies = this.shoe.beside(hand, card);
      if (copies <= 0) continue;
      const next = plus(hand, card);
      gains +=
        copies * ((playOn ? this.played(next, false) : this.stand(next)) + this.counted(next));
    }
    // Count the bet as lost, then add what each card that does not bust gains on that.
    return gains / (this.shoe.size - hand.size) - this.counted(hand);
  }

  private choose(hand: Holding, mayDouble: bool): Play {
    if (hand.total === LIMIT) return Play.Stand;
    const row = 2 * hand.total + i32(hand.total > hand.hard);
    const draws = byChart ? CHART_DRAWS[row] : this.drawsBest(hand);
    if (mayDouble) {
      if (byChart && CHART_DOUBLES[row]) return Play.Double;
      if (!byChart && this.double(hand) > this.played(hand, false)) return Play.Double;
    }
    return draws ? Play.Draw : Play.Stand;
  }

  /** Whether drawing beats standing. It skips the computation where the answer is certain. */
  private drawsBest(hand: Holding): bool {
    // No card can make such a hand worse, and on average it leaves the dealer's chances as they are.
    if (hand.hard <= 11 && hand.total <= 16) return true;
    const stand = this.stand(hand);
    if (Number.isNaN(this.draws[hand.index]) && stand >= this.mostByDrawing(hand)) return false;
    return this.draw(hand) > stand;
  }

  /** What drawing would be worth if every card that does not bust won. */
  private mostByDrawing(hand: Holding): f64 {
    let safe: f64 = 0;
    for (let card = 1; card <= min(TEN, LIMIT - hand.hard); card++) {
      safe += this.shoe.beside(hand, card);
    }
    return (2 * safe) / (this.shoe.size - hand.size) - this.counted(hand);
  }
}

export const UNSPLIT_LOSS = new StandLoss();
export const UNSPLIT = new Evs(UNSPLIT_LOSS, 0);
