// The JavaScript side of the WebAssembly kernel in kernel/, whose sources explain each function.

import { fromBase64 } from '../../../core/kernels.ts';

/** WebAssembly answers 0 for false and 1 for true. */
type Flag = number;

export interface Kernel {
  readonly memory: WebAssembly.Memory;
  weightsAddress(): number;
  seedRandom(seed: number): void;

  setMeldRules(played: boolean, old: boolean, shared: boolean, beforeTrick: boolean): void;
  setMatchBonus(points: number): void;
  setMultiplier(call: number, multiplier: number): void;
  setLacking(even: number, odd: number): void;
  setCalls(forehand: number, pushed: boolean, contract: number): void;

  beginEvidence(seat: number, hand: bigint): void;
  observeCard(card: number): void;
  observeAnnouncement(seat: number, points: number): void;
  observeMeldScore(team: number, points: number): void;
  setSlack(forCards: number, forCalls: number): void;

  setPile(seat: number, size: number, possible: bigint): void;
  startWalk(): Flag;
  walk(steps: number): void;
  dealtTo(seat: number): bigint;

  setCandidate(index: number, move: number): void;
  playBatch(candidates: number, deals: number, warmUp: number, stride: number): Flag;
  total(index: number, measure: number): number;

  startRound(...hands: bigint[]): void;
  legalCards(): bigint;
  playCard(card: number): void;
  roundPoints(team: number): number;
  gameWinner(): number;
  solveRound(): void;
  playRandomRounds(count: number): number;
}

async function instantiate(): Promise<Kernel> {
  const [code, weights] = await Promise.all([
    import('./kernel.generated.ts'),
    import('./weights.generated.ts'),
  ]);
  const { instance } = await WebAssembly.instantiate(fromBase64(code.base64));
  const kernel = instance.exports as unknown as Kernel;
  new Uint8Array(kernel.memory.buffer).set(fromBase64(weights.base64), kernel.weightsAddress());
  return kernel;
}

let loaded: Promise<Kernel> | undefined;

/** A thread has one kernel, so whoever uses it must brief it and be done without an `await`. */
export function loadKernel(): Promise<Kernel> {
  loaded ??= instantiate();
  return loaded;
}
