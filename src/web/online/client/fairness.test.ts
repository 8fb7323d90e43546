import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { randomPlayer } from '../../../core/game.ts';
import { playMatch, startMatch, statesOf } from '../../../core/match.ts';
import { toRecord } from '../../../core/record.ts';
import { loadGame } from '../../../games/catalog.ts';
import { sealsHold } from './fairness.ts';

const game = await loadGame('jass');
const SEAT = 2;

/** How a round with an honest server ends, and what one seat has seen of it. */
async function round(seed: number) {
  const players = Array.from({ length: 4 }, () => randomPlayer);
  const match = await playMatch(startMatch(game, { rounds: 1 }), players, { seed });
  const record = toRecord(match);
  return {
    ending: { record, salts: ['salt'], outcome: { winners: [] } },
    skipped: 0,
    seals: new Map([[0, createHash('sha256').update(`salt ${record.moves[0]}`).digest('hex')]]),
    views: statesOf(match).map((state) => JSON.parse(JSON.stringify(game.view(state, SEAT)))),
  };
}

const [honest, other] = [await round(1), await round(2)];
const { ending } = honest;
const late = { skipped: 10, views: honest.views.slice(10) };

test.each([
  { server: 'is honest', told: {}, holds: true },
  { server: 'seals one deal and plays another', told: { seals: other.seals }, holds: false },
  {
    server: 'seals and reveals a game that was not played',
    told: { views: other.views },
    holds: false,
  },
  { server: 'is honest with a latecomer', told: { ...late, seals: new Map() }, holds: true },
  {
    server: 'changes a deal that was seen before a reload',
    told: { ...late, seals: other.seals },
    holds: false,
  },
  { server: 'seals nothing', told: { seals: new Map() }, holds: false },
  {
    server: 'reveals another salt',
    told: { ending: { ...ending, salts: ['pepper'] } },
    holds: false,
  },
  {
    server: 'reveals an illegal game',
    told: { ending: { ...ending, record: { ...ending.record, moves: ['push'] } } },
    holds: false,
  },
])('when the server $server, the deals hold: $holds', ({ told, holds }) => {
  const { ending, ...observed } = { ...honest, ...told };
  expect(sealsHold(game, ending, { seat: SEAT, ...observed })).toBe(holds);
});
