// Builds the games' WebAssembly kernels, and wraps them and their data in modules.
import { buildBlackjackKernels } from './blackjack-kernels.ts';
import { buildConnect4Kernels } from './connect4-kernels.ts';
import { buildJassKernel } from './jass-kernel.ts';

await Promise.all([buildConnect4Kernels(), buildJassKernel(), buildBlackjackKernels()]);
