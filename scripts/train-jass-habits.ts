// Fits a form's model of a club player's habits (search/kernel/habits.as.ts) to games between four
// `medium` players, and writes src/games/jass/search/builds/FORM-habits.bin. The same arguments
// give the same weights. The kernels must have been built.
//
//   npx tsx scripts/train-jass-habits.ts [FORM] [--rounds N]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import type { Card } from '../src/cards/card.ts';
import type { Pile } from '../src/cards/pile.ts';
import { itemAt } from '../src/core/errors.ts';
import type { Game, Player } from '../src/core/game.ts';
import { playMatch, startMatch, statesOf } from '../src/core/match.ts';
import { oneOf } from '../src/core/options.ts';
import { setUpTable as coiffeurTable } from '../src/games/jass/coiffeur/search.ts';
import { setUpTable as differenzlerTable } from '../src/games/jass/differenzler/search.ts';
import * as library from '../src/games/jass/index.ts';
import type { TableState } from '../src/games/jass/round.ts';
import { setUpTable as schieberTable } from '../src/games/jass/schieber/search.ts';
import { type Kernel, loadKernel } from '../src/games/jass/search/kernel.ts';
import { packCards, packMove } from '../src/games/jass/search/setup.ts';
import { FORMS, habitsFileOf } from './jass-kernel.ts';

/** The learning rate, which falls to zero in the course of the training. */
const FIRST_RATE = 0.1;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '4000' } },
});
const form = oneOf(FORMS, positionals[0] ?? 'schieber', 'the form');
const rounds = Number(values.rounds);
const kernel = await loadKernel(form);
const weights = new Uint8Array(kernel.memory.buffer, kernel.habitsAddress(), kernel.habitsBytes());

/** Plays games under each of `tables` in turn, and has the kernel follow and learn every card. */
async function train<Options, State extends TableState, Move, View>(
  game: Game<Options, State, Move, View>,
  player: Player<View, Move>,
  setTable: (kernel: Kernel, view: View) => void,
  tables: readonly Partial<Options>[],
): Promise<void> {
  weights.fill(0);
  for (let seed = 0, done = 0; done < rounds; seed++) {
    const start = startMatch(game, itemAt(tables, seed % tables.length));
    const players = start.players.map(() => player);
    const match = await playMatch(start, players, { seed });
    const rate = FIRST_RATE * (1 - done / rounds);
    for (const [index, state] of statesOf(match).entries()) {
      if (state.phase !== 'playing') continue;
      if (state.round.tricks.length + state.round.trick.cards.length === 0) {
        setTable(kernel, game.view(state));
        const hands: Pile[] = [...state.hands, []];
        kernel.startRound(...hands.slice(0, 4).map(packCards));
        done++;
      }
      const card = packMove(match.moves[index] as Card);
      kernel.learnCard(card, rate);
      kernel.playCard(card);
    }
  }
}

const trainings = {
  schieber: () =>
    train(library.jass, library.bots.medium, schieberTable, [{}, { rules: 'swisslos' }]),
  coiffeur: () =>
    train(library.coiffeur, library.coiffeurBots.medium, coiffeurTable, [{}, { rows: 10 }]),
  differenzler: () =>
    train(library.differenzler, library.differenzlerBots.medium, differenzlerTable, [
      {},
      {},
      { players: 3 },
    ]),
};
await trainings[form]();
writeFileSync(habitsFileOf(form), weights);
