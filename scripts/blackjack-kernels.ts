import { generateKernel } from './webassembly.ts';

const BLACKJACK = new URL('../src/games/blackjack/', import.meta.url);

const FLAGS =
  '-O3 --noAssert --runtime stub --uncheckedBehavior always --enable simd,nontrapping-f2i --use abort=';

/** Wraps Blackjack's exact odds and its simulator in modules. */
export async function buildBlackjackKernels(): Promise<void> {
  for (const part of ['odds', 'simulation']) {
    const folder = new URL(`${part}/kernel/`, BLACKJACK);
    await generateKernel(new URL('../kernel.generated.ts', folder), folder, FLAGS);
  }
}
