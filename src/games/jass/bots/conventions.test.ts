import { expect, test } from 'vitest';
import { parseCards as cards } from '../../../cards/notation.ts';
import { sorted } from '../../../cards/pile.ts';
import { itemAt } from '../../../core/errors.ts';
import { statesOf } from '../../../core/match.ts';
import { jass } from '../schieber/rules.ts';
import { viewOf } from '../schieber/situation.ts';
import { declarer, type JassState, seatToMove } from '../schieber/state.ts';
import { randomMatch } from '../schieber/testing.ts';
import { conventionsOf } from './conventions.ts';

function winningLeads(state: JassState): readonly string[] {
  const { contract } = state.round;
  const conventions = contract
    ? conventionsOf(jass.view(state, seatToMove(state)), declarer(state.round))
    : [];
  return conventions.find(({ name }) => name === 'cash-the-rest')?.favoured ?? [];
}

test('once the rest is claimed, it stays claimable and no card of the others takes a trick', async () => {
  let claims = 0;
  const holds = (state: JassState, seat: number): boolean => {
    if (state.phase !== 'playing') return state.round.trick.leader === seat;
    if (state.round.trick.leader !== seat) return false;
    const leads = state.round.trick.cards.length === 0;
    const moves = jass.moves(state).filter((it) => !leads || winningLeads(state).includes(`${it}`));
    return moves.length > 0 && moves.every((move) => holds(jass.play(state, move), seat));
  };
  for (let seed = 0; seed < 150; seed++) {
    const states = statesOf(await randomMatch(seed, { rounds: 1 }));
    for (const state of [8, 12].map((left) => itemAt(states, states.length - 1 - left))) {
      if (winningLeads(state).length === 0) continue;
      claims++;
      expect(holds(state, state.round.trick.leader)).toBe(true);
    }
  }
  expect(claims).toBeGreaterThan(10);
});

test('a suit that the partner threw away is not led', () => {
  const view = viewOf({
    contract: 'obenabe',
    played: cards('SA S6 D6 S7'),
    hand: cards('D7 D8 C7 C8 H7 H8 H9 DA'),
  });
  const heed = conventionsOf(view, declarer(view.round)).find(
    ({ name }) => name === 'heed-discard',
  );
  expect(heed?.shunned).toEqual(sorted(cards('D7 D8')));
});
