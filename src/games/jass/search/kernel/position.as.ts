import { beatersOf, bit, hasStoeck, JACK, pointsOf, size, suitCards, trumpCards } from './cards.as';
import { COIFFEUR, DIFFERENZLER, SCHIEBER } from './form.as';
import {
  compareMelds,
  contract,
  forehand,
  lacking,
  matchBonus,
  meldScores,
  melds,
  meldsFirst,
  multipliers,
  seats,
  turning,
} from './table.as';

export const NOBODY: i32 = -1;
/** A fifth suit in `ducks`, for a discard on an opponent's trick that a trump would have taken. */
export const UNTRUMPED: i32 = 4;
const BOTH_TEAMS: i32 = 3;

/** A round in play. Searches make a few at the start, and from then on only copy them. */
export class Position {
  // The hands come first, so that a seat's number leads to its hand.
  hand0: u64 = 0;
  hand1: u64 = 0;
  hand2: u64 = 0;
  hand3: u64 = 0;
  /** The cards not yet played. */
  live: u64 = 0;
  seat: i32 = 0;
  /** The number of cards in the open trick. */
  place: i32 = 0;
  ledSuit: i32 = 0;
  topCard: i32 = 0;
  topSeat: i32 = 0;
  trickPoints: i32 = 0;
  /** Each team's points in this round, multiplier included. */
  evenPoints: i32 = 0;
  oddPoints: i32 = 0;
  /** The team that reached the target first. The round is still played out. */
  winner: i32 = NOBODY;
  /** A bit for each team, or in Differenzler each seat, that has taken a trick. */
  takers: i32 = 0;
  // What each seat has shown of each suit, in bit `4 * suit + seat`. Two of the fields have
  // 16 bits, so that a position's size is a multiple of 16 bytes.
  voids: u16 = 0;
  discards: u16 = 0;
  leads: i32 = 0;
  /** The seat left an opponent's card on top, although a better one was still in play. */
  ducks: i32 = 0;
  /** In Differenzler, a byte for each seat's points. */
  seatPoints: i32 = 0;

  copy(from: Position): void {
    for (let at: usize = 0; at < offsetof<Position>(); at += 16) {
      v128.store(changetype<usize>(this) + at, v128.load(changetype<usize>(from) + at));
    }
  }

  hand(seat: i32): u64 {
    return load<u64>(changetype<usize>(this) + (seat << 3));
  }

  setHand(seat: i32, cards: u64): void {
    store<u64>(changetype<usize>(this) + (seat << 3), cards);
  }

  /** Hands of fewer than nine cards start a round of which the first tricks are unknown. */
  start(dealt: StaticArray<u64>): void {
    for (let seat = 0; seat < 4; seat++) this.setHand(seat, dealt[seat]);
    this.live = dealt[0] | dealt[1] | dealt[2] | dealt[3];
    this.seat = forehand;
    this.place = this.trickPoints = this.evenPoints = this.oddPoints = 0;
    this.voids = this.discards = 0;
    this.leads = this.ducks = this.seatPoints = 0;
    this.winner = NOBODY;
    this.takers = size(this.live) < 36 ? BOTH_TEAMS : 0;
    compareMelds(dealt);
    // Stöck may be shown as soon as it wins the game, so it might as well count from the start.
    for (let seat = 0; melds && seat < 4; seat++) {
      if (hasStoeck(dealt[seat], contract)) this.credit(seat & 1, 20);
    }
  }

  /** The number of tricks left, including the open one. */
  tricksLeft(): i32 {
    return DIFFERENZLER && seats === 3 ? (size(this.live) + 2) / 3 : (size(this.live) + 3) >> 2;
  }

  /** The contract by which the open trick is won. */
  way(): i32 {
    return COIFFEUR ? contract ^ ((turning >> (9 - this.tricksLeft())) & 1) : contract;
  }

  pointsOfSeat(seat: i32): i32 {
    return (this.seatPoints >> (seat << 3)) & 255;
  }

  points(team: i32): i32 {
    return select<i32>(this.oddPoints, this.evenPoints, team);
  }

  /** The cards of `hand` that the seat to move could play. */
  legalIn(hand: u64): u64 {
    if (this.place === 0) return hand;
    const following = hand & suitCards(this.ledSuit);
    if (this.ledSuit === contract) {
      return following & ~bit((contract << 4) + JACK) ? following : hand;
    }
    const trumps = hand & trumpCards(contract);
    if (DIFFERENZLER ? !following : trumps === hand) return hand;
    const plain = following ? following : hand & ~trumps;
    return plain | (trumps & beatersOf(this.topCard, contract));
  }

  legal(): u64 {
    return this.legalIn(this.hand(this.seat));
  }

  play(card: i32): void {
    const seat = this.seat;
    const suit = card >> 4;
    const way = this.way();
    this.setHand(seat, this.hand(seat) & ~bit(card));
    this.live &= ~bit(card);
    this.trickPoints += pointsOf(card, contract);
    if (this.place === 0) {
      this.ledSuit = suit;
      this.leads |= 1 << (4 * suit + seat);
      this.topCard = card;
      this.topSeat = seat;
    } else {
      // Without branches, which the processor would guess wrong half the time.
      const discarded = <i32>(suit !== this.ledSuit) & <i32>(suit !== contract);
      this.voids |= <u16>(discarded << (4 * this.ledSuit + seat));
      this.discards |= <u16>(discarded << (4 * suit + seat));
      const beaters = beatersOf(this.topCard, way);
      const takes = (beaters & bit(card)) !== 0;
      if (SCHIEBER) {
        const yields =
          <i32>!takes & (this.topSeat ^ seat) & <i32>(this.topCard >> 4 === this.ledSuit);
        const beatable = <i32>((beaters & this.live & suitCards(suit)) !== 0);
        this.ducks |= (yields & beatable) << (4 * suit + seat);
        this.ducks |= (yields & discarded) << (4 * UNTRUMPED + seat);
      }
      this.topCard = select<i32>(card, this.topCard, takes);
      this.topSeat = select<i32>(seat, this.topSeat, takes);
    }
    const players = DIFFERENZLER ? seats : 4;
    this.seat = DIFFERENZLER ? select<i32>(0, seat + 1, seat + 1 === players) : (seat + 1) & 3;
    if (++this.place < players) return;
    if (DIFFERENZLER) this.creditSeat();
    else this.creditTeam();
    this.seat = this.topSeat;
    this.place = this.trickPoints = 0;
  }

  private creditSeat(): void {
    this.takers |= 1 << this.topSeat;
    this.seatPoints += (this.trickPoints + (this.live ? 0 : 5)) << (this.topSeat << 3);
  }

  private creditTeam(): void {
    const team = this.topSeat & 1;
    const first = this.takers === 0;
    this.takers |= 1 << team;
    if (first && meldsFirst) this.creditMelds();
    this.credit(team, this.trickPoints);
    if (first && !meldsFirst) this.creditMelds();
    if (!this.live) this.credit(team, this.takers === BOTH_TEAMS ? 5 : 5 + matchBonus);
  }

  private creditMelds(): void {
    const team = forehand & 1;
    this.credit(team, meldScores[team]);
    this.credit(team ^ 1, meldScores[team ^ 1]);
  }

  private credit(team: i32, points: i32): void {
    const multiplied = points * multipliers[contract];
    this.evenPoints += multiplied & (team - 1);
    this.oddPoints += multiplied & -team;
    if (this.points(team) >= lacking[team] && this.winner === NOBODY) this.winner = team;
  }
}
