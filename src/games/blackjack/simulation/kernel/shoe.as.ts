/** Card values. Those before `dealt` are dealt, and those from `ready` on are in no order yet. */
export const CARDS = memory.data(8 * 52);
/** The tag of each value, as a 32-bit number. Value 0, which stands for no card, has the tag 0. */
export const TAGS = memory.data(11 * 4, 4);
/** The running count after each number of cards dealt, up to `ready`. */
const COUNTS = memory.data((8 * 52 + 1) * 4, 4);
/** The state of Blackman and Vigna's xoshiro256++. */
export const SEED = memory.data(32, 8);

let size = 0;
/** No round starts once this many cards are dealt. */
let cut = 0;
let dealt = 0;
let ready = 0;
let roundStart = 0;

/** The first `stacked` cards are dealt without being shuffled. */
export function setShoe(cards: i32, behindCut: i32, count: i32, stacked: i32): void {
  size = cards;
  cut = cards - behindCut;
  store<i32>(COUNTS, count);
  ready = stacked;
  countUpTo(stacked);
}

export function cardsDealt(): i32 {
  return dealt;
}

export function cardsLeft(): i32 {
  return size - dealt;
}

export function tagOf(value: i32): i32 {
  return load<i32>(<usize>(value << 2), TAGS);
}

export function runningCount(): i32 {
  return load<i32>((<usize>dealt) << 2, COUNTS);
}

export function startRound(): void {
  if (dealt >= cut) {
    dealt = 0;
    ready = 0;
  }
  roundStart = dealt;
}

export function draw(): i32 {
  if (dealt === ready) shuffleMore();
  const card = <i32>load<u8>(<usize>dealt, CARDS);
  dealt++;
  return card;
}

/** Whether `peek` may look at this many cards. */
export function canPeek(count: i32): bool {
  return dealt + count <= ready;
}

export function peek(ahead: i32): i32 {
  return load<u8>(<usize>(dealt + ahead), CARDS);
}

export function skip(count: i32): void {
  dealt += count;
}

function countUpTo(end: i32): void {
  for (let place = 0; place < end; place++) {
    const before = load<i32>((<usize>place) << 2, COUNTS);
    store<i32>((<usize>place) << 2, before + tagOf(load<u8>(<usize>place, CARDS)), COUNTS + 4);
  }
}

/** Shuffles up to the cut card at once. The cards behind it are shuffled only if they are needed. */
function shuffleMore(): void {
  if (ready === size) takeBackDiscards();
  const cards = size;
  const end = min(cards, max(ready, cut) + 8);
  let running = runningCount();
  let a = load<u64>(SEED);
  let b = load<u64>(SEED, 8);
  let c = load<u64>(SEED, 16);
  let d = load<u64>(SEED, 24);
  for (let top = ready; top < end; ) {
    const word = rotl<u64>(a + d, 23) + a;
    const shifted = b << 17;
    c ^= a;
    d ^= b;
    b ^= c;
    a ^= d;
    c ^= shifted;
    d = rotl<u64>(d, 45);
    // Lemire's method: scale instead of dividing, and redraw the few unfair cases.
    const count = <u32>(cards - top);
    const scaled = (word >> 32) * <u64>count;
    if (<u32>scaled < count && <u32>scaled < (0 - count) % count) continue;
    const picked = <usize>top + <usize>(scaled >> 32);
    const card = load<u8>(picked, CARDS);
    store<u8>(picked, load<u8>(<usize>top, CARDS), CARDS);
    store<u8>(<usize>top, card, CARDS);
    top++;
    running += tagOf(card);
    store<i32>((<usize>top) << 2, running, COUNTS);
  }
  store<u64>(SEED, a);
  store<u64>(SEED, b, 8);
  store<u64>(SEED, c, 16);
  store<u64>(SEED, d, 24);
  ready = end;
}

/** Refills a shoe that ran out in mid-round. The cards on the table stay out, if any others exist. */
function takeBackDiscards(): void {
  dealt = roundStart > 0 ? size - roundStart : 0;
  for (let place = 0; place < dealt; place++) {
    const from = <usize>(roundStart + place);
    const card = load<u8>(from, CARDS);
    store<u8>(from, load<u8>(<usize>place, CARDS), CARDS);
    store<u8>(<usize>place, card, CARDS);
  }
  ready = dealt;
  countUpTo(ready);
  roundStart = 0;
}
