// The evaluation of a quiet position. A win is worth WIN plus its score, and evaluations far less.

import { along, cells, columnsOf, counts, height, span, total, whole } from './board.as';
import { me, myThreats, ply, scratch, theirThreats, them } from './position.as';

export const WIN: i32 = 10_000;

const ONE_DISC: i32 = 2;
const TWO_DISCS: i32 = 6;
const THREAT: i32 = 16;
const STACKED_THREATS: i32 = 150;
const RIGHT_ROW: i32 = 40;
const ZUGZWANG: i32 = 80;

/** The worth of the lines that start in eight columns and have only `discs` in them. */
function openLines(discs: usize, usable: usize, slope: i32): v128 {
  const open = v128.and(
    v128.and(v128.load(usable), inline.always(along(usable, 1, slope))),
    v128.and(inline.always(along(usable, 2, slope)), inline.always(along(usable, 3, slope))),
  );
  const a = v128.load(discs);
  const b = inline.always(along(discs, 1, slope));
  const c = inline.always(along(discs, 2, slope));
  const d = inline.always(along(discs, 3, slope));
  const head = v128.or(a, b);
  const tail = v128.or(c, d);
  const two = v128.or(v128.and(head, tail), v128.or(v128.and(a, b), v128.and(c, d)));
  return i16x8.add(
    i16x8.mul(counts(v128.and(open, v128.or(head, tail))), i16x8.splat(<i16>ONE_DISC)),
    i16x8.mul(counts(v128.and(open, two)), i16x8.splat(<i16>TWO_DISCS)),
  );
}

function openLineScore(discs: usize, blockers: usize): i32 {
  for (let offset: usize = 0; offset < span; offset += 16) {
    v128.store(
      scratch + offset,
      v128.andnot(v128.load(whole + offset), v128.load(blockers + offset)),
    );
  }
  let sum = i16x8.splat(0);
  for (let offset: usize = 0; offset < span; offset += 16) {
    sum = i16x8.add(sum, inline.always(openLines(discs + offset, scratch + offset, 0)));
    sum = i16x8.add(sum, inline.always(openLines(discs + offset, scratch + offset, 1)));
    sum = i16x8.add(sum, inline.always(openLines(discs + offset, scratch + offset, -1)));
  }
  return total(sum);
}

/** The threats with no threat of the opponent lower in their column. */
function lowest(threats: v128, others: v128): v128 {
  return v128.and(threats, v128.xor(others, i16x8.sub(others, i16x8.splat(1))));
}

function threatWorth(threats: v128, others: v128): i32 {
  const useful = v128.andnot(threats, i16x8.shl(others, 1));
  const stacked = v128.and(lowest(threats, others), i16x8.shr_u(threats, 1));
  return THREAT * total(counts(useful)) + (v128.any_true(stacked) ? STACKED_THREATS : 0);
}

function columnCount(set: v128): i32 {
  return popcnt(columnsOf(set, 0));
}

/**
 * As the board fills, the player who would drop the last disc (the closer) gets the top row and
 * every second row under it: the even rows, on a board of even height. The other player (the
 * opener) gets the odd ones. An odd threat of the opener forces the closer to give way, unless the
 * closer has as many odd threats; failing that, an even threat of the closer decides.
 */
export function evaluate(): i32 {
  const closing = ((cells - ply) & 1) === 1;
  const evenRows = i16x8.splat(<i16>(height & 1 ? 0x5555 : 0xaaaa));
  let value = openLineScore(me, them) - openLineScore(them, me);
  let openerOdd = 0;
  let closerOdd = 0;
  let closerEven = 0;
  for (let offset: usize = 0; offset < span; offset += 16) {
    const mine = myThreats(offset);
    const theirs = theirThreats(offset);
    value += threatWorth(mine, theirs) - threatWorth(theirs, mine);
    const opener = closing ? theirs : mine;
    const closer = closing ? mine : theirs;
    const openerOdds = v128.andnot(opener, evenRows);
    const closerEvens = v128.and(closer, evenRows);
    openerOdd += columnCount(lowest(openerOdds, closerEvens));
    closerOdd += columnCount(lowest(v128.andnot(closer, evenRows), opener));
    closerEven += columnCount(lowest(closerEvens, openerOdds));
  }

  let openerLead = RIGHT_ROW * (openerOdd - closerEven);
  if (openerOdd > closerOdd) openerLead += ZUGZWANG + RIGHT_ROW * closerEven;
  else if (closerEven > 0 || closerOdd > openerOdd + 1) openerLead -= ZUGZWANG;
  return closing ? value - openerLead : value + openerLead;
}
