// The JavaScript side of the WebAssembly kernel in kernel/, whose sources explain each function.

import { fromBase64 } from '../../../core/kernels.ts';

/** WebAssembly answers 0 for false and 1 for true. */
type Flag = number;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  weightsAddress(): number;
  habitsAddress(): number;
  habitsBytes(): number;
  seedRandom(seed: number): void;

  setMeldRules(played: boolean, old: boolean, shared: boolean, beforeTrick: boolean): void;
  setMatchBonus(points: number): void;
  setMultiplier(call: number, multiplier: number): void;
  setLacking(even: number, odd: number): void;
  setCalls(forehand: number, pushed: boolean, contract: number): void;
  setSoloRules(players: number, exactBonus: number): void;
  setTotal(seat: number, total: number): void;
  setTotalsSpread(spread: number): void;

  setRow(team: number, row: number, calls: number, cost: number): void;
  setRowTarget(team: number, row: number, points: number, spread: number): void;
  setTurn(turn: number, seat: number, threshold: number): void;
  setPasses(count: number): void;
  rateContracts(hand: bigint, calls: number): number;
  promisedPoints(option: number): number;
  predictionFor(hand: bigint, seat: number): number;

  beginEvidence(seat: number, hand: bigint): void;
  observeCard(card: number): void;
  observeAnnouncement(seat: number, points: number): void;
  observeMeldScore(team: number, points: number): void;
  observePrediction(seat: number, points: number): void;
  setTemperatures(forCards: number, forCalls: number): void;
  setForCoach(forCoach: boolean): void;
  weighPastRound(): void;

  setPile(seat: number, size: number, possible: bigint): void;
  startWalk(): Flag;
  walk(steps: number): void;
  dealtTo(seat: number): bigint;

  setCandidate(index: number, move: number): void;
  playBatch(
    candidates: number,
    deals: number,
    warmUp: number,
    stride: number,
    traced: boolean,
  ): Flag;
  total(index: number, measure: number): number;
  tracesAddress(index: number): number;

  startRound(...hands: bigint[]): void;
  legalCards(): bigint;
  playCard(card: number): void;
  learnCard(card: number, rate: number): void;
  roundPoints(team: number): number;
  roundDifference(seat: number, prediction: number): number;
  gameWinner(): number;
  solveRound(): void;
  playRandomRounds(count: number): number;
}

/** Each form has its own build of the kernel, its own network and its own model of habits. */
const BUILDS = {
  schieber: () =>
    [
      import('./builds/schieber-kernel.generated.ts'),
      import('./builds/schieber-weights.generated.ts'),
      import('./builds/schieber-habits.generated.ts'),
    ] as const,
  coiffeur: () =>
    [
      import('./builds/coiffeur-kernel.generated.ts'),
      import('./builds/coiffeur-weights.generated.ts'),
      import('./builds/coiffeur-habits.generated.ts'),
    ] as const,
  differenzler: () =>
    [
      import('./builds/differenzler-kernel.generated.ts'),
      import('./builds/differenzler-weights.generated.ts'),
      import('./builds/differenzler-habits.generated.ts'),
    ] as const,
};

export type Form = keyof typeof BUILDS;

async function instantiate(form: Form): Promise<Kernel> {
  const [code, weights, habits] = await Promise.all(BUILDS[form]());
  const { instance } = await WebAssembly.instantiate(fromBase64(code.base64));
  const kernel = instance.exports as unknown as Kernel;
  const memory = new Uint8Array(kernel.memory.buffer);
  memory.set(fromBase64(weights.base64), kernel.weightsAddress());
  memory.set(fromBase64(habits.base64), kernel.habitsAddress());
  return kernel;
}

const loaded: Partial<Record<Form, Promise<Kernel>>> = {};

/** A thread has one kernel a form, so a caller must set it up and use it with no `await` in between. */
export function loadKernel(form: Form): Promise<Kernel> {
  loaded[form] ??= instantiate(form);
  return loaded[form];
}
