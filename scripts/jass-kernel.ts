import { generateData, generateKernel } from './webassembly.ts';

const SEARCH = new URL('../src/games/jass/search/', import.meta.url);

export const WEIGHTS_FILE = new URL('weights.bin', SEARCH);
export const JASS_FLAGS =
  '-O3 --converge --noAssert --runtime stub --uncheckedBehavior always --enable simd --use abort=';

/** Wraps the Jass search and its network's weights in modules. */
export async function buildJassKernel(): Promise<void> {
  const folder = new URL('kernel/', SEARCH);
  await generateKernel(new URL('kernel.generated.ts', SEARCH), folder, JASS_FLAGS);
  await generateData(new URL('weights.generated.ts', SEARCH), WEIGHTS_FILE);
}
