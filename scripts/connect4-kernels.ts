// The kernels of Puissance 4, and their data.
import { generateData, generateKernel } from './webassembly.ts';

const SOLVER = new URL('../src/games/connect4/solver/', import.meta.url);
export const NETWORK_FILE = new URL('network.bin', SOLVER);
export const SQUARE_BOOK_FILE = new URL('square-book.bin', SOLVER);

const COMMON =
  '-O3 --noAssert --runtime stub --importMemory --enable simd,threads --disableWarning 112';
const STANDARD = `${COMMON} --use STANDARD=1 --use EIGHT=0`;
const EIGHT = `${COMMON} --use STANDARD=0 --use EIGHT=1`;
const NARROW = `${COMMON} --use STANDARD=0 --use EIGHT=0`;
const ALONE = '--use SHARED=0';
const SHARED = '--use SHARED=1 --sharedMemory --initialMemory 1 --maximumMemory 65536';
export const EIGHT_FLAGS = `${EIGHT} ${ALONE}`;

/** A memory is shared or not in a module's very type, so each way needs its own build. */
const KERNELS = [
  { name: 'standard', folder: 'kernel/', flags: `${STANDARD} ${ALONE}` },
  { name: 'standard-shared', folder: 'kernel/', flags: `${STANDARD} ${SHARED}` },
  { name: 'eight', folder: 'kernel/', flags: EIGHT_FLAGS },
  { name: 'eight-shared', folder: 'kernel/', flags: `${EIGHT} ${SHARED}` },
  { name: 'narrow', folder: 'kernel/', flags: `${NARROW} ${ALONE}` },
  { name: 'narrow-shared', folder: 'kernel/', flags: `${NARROW} ${SHARED}` },
  { name: 'wide', folder: 'wide/', flags: COMMON },
];

export async function buildConnect4Kernels(): Promise<void> {
  for (const { name, folder, flags } of KERNELS) {
    await generateKernel(new URL(`${name}.generated.ts`, SOLVER), new URL(folder, SOLVER), flags);
  }
  await generateData(new URL('book.generated.ts', SOLVER), new URL('book.bin', SOLVER));
  await generateData(new URL('square-book.generated.ts', SOLVER), SQUARE_BOOK_FILE);
  await generateData(new URL('network.generated.ts', SOLVER), NETWORK_FILE);
}
