import type { Lane, Simulator } from '../core/simulation.ts';

const simulators: Readonly<Record<string, () => Promise<Simulator<unknown, unknown>>>> = {
  blackjack: async () => (await import('./blackjack/simulation/simple.ts')).simpleSimulator,
  casino: async () => (await import('./blackjack/simulation/casino.ts')).casinoSimulator,
  bataille: async () => (await import('./bataille/simulation/simulator.ts')).batailleSimulator,
};

/** What a simulation worker offers, in Node and in a browser. */
export const simulationService = {
  async play(name, plan, batch) {
    const load = simulators[name];
    if (!load) throw new RangeError(`No simulator is named ${name}`);
    return (await load()).play(plan, batch);
  },
} satisfies { play: Lane };

export type SimulationService = typeof simulationService;
