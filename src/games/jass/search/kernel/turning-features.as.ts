// What Coiffeur's network is also told, since Slalom and Guschti turn the order of the cards round.

import { holding, OBENABE, scaleOf, strength } from './cards.as';
import { feature } from './network.as';
import { Position } from './position.as';
import { contract, turning } from './table.as';

/** 0 if the way stays, 1 if it turns later, 2 if with the next trick for good, 3 if back again. */
function outlook(position: Position): i32 {
  const left = position.tricksLeft();
  const ways = turning >> (9 - left);
  const others = (ways ^ -(ways & 1)) & ((1 << left) - 1);
  if (!(others & 2)) return <i32>(others !== 0);
  return others & 4 || left === 2 ? 2 : 3;
}

function otherScale(position: Position): i32 {
  return scaleOf(0, max(position.way(), OBENABE) ^ 1);
}

export function describeTurning(position: Position, hand: u64): void {
  const scale = otherScale(position);
  let masters = 0;
  for (let suit = 0; turning && suit < 4; suit++) {
    const unseen = holding(position.live & ~hand, suit, scale);
    masters += popcnt(holding(hand, suit, scale) >> (32 - clz(unseen)));
  }
  const turned = <i32>(position.way() !== contract);
  feature((outlook(position) * 2 + turned) * 5 + min(masters, 4), 40);
}

/** What a card is good for when the tricks run the other way. */
export function describeTurnedCard(position: Position, hand: u64, card: i32, action: i32): void {
  const scale = otherScale(position);
  const height = strength(card, scale);
  const above = popcnt(holding(position.live & ~hand, card >> 4, scale) >> height);
  const ahead = outlook(position);
  const turned = position.way() !== contract;
  feature(ahead ? 1 + ((ahead - 1) * 4 + min(above, 3)) * 4 + action : 0, 49);
  feature(turned ? 1 + ((contract & 1) * 9 + (card & 15)) * 4 + action : 0, 73);
}
