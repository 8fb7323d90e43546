// A fifth game. Its rules are all that it takes to get the match loop, records and the arena.
//
// Pig: roll a die as often as you dare, then hold to bank the pot. A 1 loses the pot and the turn.
import {
  arena,
  formatRecord,
  fromRecord,
  type Game,
  IllegalMoveError,
  InputError,
  type Player,
  parseRecord,
  playMatch,
  randomPlayer,
  startMatch,
  toRecord,
} from 'tapis';

const GOAL = 50;
const CHOICES = ['roll', 'hold'] as const;
const FACES = [1, 2, 3, 4, 5, 6] as const;

type Move = (typeof CHOICES)[number] | number;
type State = Readonly<{ seat: number; pot: number; banks: readonly number[]; rolling: boolean }>;

const winners = ({ banks }: State): number[] => [0, 1].filter((it) => (banks[it] ?? 0) >= GOAL);

function endTurn({ seat, banks }: State, gain: number): State {
  const banked = banks.map((bank, owner) => (owner === seat ? bank + gain : bank));
  return { seat: 1 - seat, pot: 0, banks: banked, rolling: false };
}

const pig: Game<object, State, Move, State> = {
  name: 'pig',
  options: () => ({}),
  seats: () => 2,
  start: () => ({ seat: 0, pot: 0, banks: [0, 0], rolling: false }),
  turn: (state) => (winners(state).length > 0 ? undefined : state.rolling ? 'chance' : state.seat),
  moves: (state) => (pig.turn(state) === state.seat ? CHOICES : []),
  chance: (_state, random) => 1 + random(FACES.length),
  play(state, move) {
    const legal: readonly Move[] = state.rolling ? FACES : pig.moves(state);
    if (!legal.includes(move)) throw new IllegalMoveError('not-now', `${move} is not possible now`);
    if (move === 'roll') return { ...state, rolling: true };
    if (move === 'hold') return endTurn(state, state.pot);
    return move === 1 ? endTurn(state, 0) : { ...state, pot: state.pot + move, rolling: false };
  },
  // Nothing is hidden.
  view: (state) => state,
  outcome: (state) => (winners(state).length > 0 ? { winners: winners(state) } : undefined),
  formatMove: String,
  parseMove(text) {
    const move = [...CHOICES, ...FACES].find((it) => String(it) === text);
    if (move === undefined) throw new InputError(`unknown move ${text}`);
    return move;
  },
};

const holdAt20: Player<State, Move> = ({ seat, pot, banks }) =>
  pot >= Math.min(20, GOAL - (banks[seat] ?? 0)) ? 'hold' : 'roll';

const match = await playMatch(startMatch(pig), [holdAt20, randomPlayer], { seed: 1 });
console.log(`Banks after ${match.moves.length} moves: ${match.state.banks.join(' to ')}`);

const reopened = fromRecord(pig, parseRecord(formatRecord(toRecord(match))));
console.log(`Banks in its record: ${reopened.state.banks.join(' to ')}`);

const { share } = await arena(pig, holdAt20, randomPlayer, { games: 400, seed: 1 });
console.log(`Holding at 20 wins ${Math.round(100 * share)} % against chance`);
