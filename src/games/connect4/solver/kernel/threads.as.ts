// The first page of memory, through which threads signal to each other. The build sets SHARED for
// the kernels that run on several threads.

import { Node } from './node.as';

const ROUND: usize = 0;
const CLAIMS: usize = 1024;
const CLAIM_SLOTS: u32 = 8192;

export function currentRound(): i32 {
  return SHARED ? atomic.load<i32>(ROUND) : 0;
}

// A thread claims the positions that it is searching, and the others leave those for last (Jean-
// Christophe Weill's ABDADA). Claims are only advice, so it does not matter if one gets lost.

function slotOf(node: Node): usize {
  return CLAIMS + 4 * (<u32>(node.signature >> 32) % CLAIM_SLOTS);
}

export function claim(node: Node): void {
  store<u32>(slotOf(node), <u32>node.signature);
}

export function release(node: Node): void {
  store<u32>(slotOf(node), 0);
}

export function isClaimed(node: Node): bool {
  return load<u32>(slotOf(node)) === <u32>node.signature;
}
