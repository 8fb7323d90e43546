// Builds the games' WebAssembly kernels, and wraps them and their data in modules.
import { buildBlackjackKernels } from './blackjack-kernels.ts';
import { buildJassKernel } from './jass-kernel.ts';
import { generateData, generateKernel } from './webassembly.ts';

const SOLVER = new URL('../src/games/connect4/solver/', import.meta.url);

const COMMON = '-O3 --noAssert --runtime stub --importMemory --enable simd,threads';
const ALONE = '--use SHARED=0';
const SHARED = '--use SHARED=1 --sharedMemory --initialMemory 1 --maximumMemory 65536';

/** A memory is shared or not in a module's very type, so each way needs its own build. */
const KERNELS = [
  { name: 'standard', folder: 'kernel/', flags: `--use STANDARD=1 ${ALONE}` },
  { name: 'standard-shared', folder: 'kernel/', flags: `--use STANDARD=1 ${SHARED}` },
  { name: 'narrow', folder: 'kernel/', flags: `--use STANDARD=0 ${ALONE}` },
  { name: 'narrow-shared', folder: 'kernel/', flags: `--use STANDARD=0 ${SHARED}` },
  { name: 'wide', folder: 'wide/', flags: '--disableWarning 112' },
];

for (const { name, folder, flags } of KERNELS) {
  const file = new URL(`${name}.generated.ts`, SOLVER);
  await generateKernel(file, new URL(folder, SOLVER), `${COMMON} ${flags}`);
}
await generateData(new URL('book.generated.ts', SOLVER), new URL('book.bin', SOLVER));

await buildJassKernel();
await buildBlackjackKernels();
