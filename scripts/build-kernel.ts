// Compiles the solver's AssemblyScript to WebAssembly and wraps each kernel, and the opening book,
// in a git-ignored module. As modules they load the same way in Node and in a browser.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const SOLVER = new URL('../src/games/connect4/solver/', import.meta.url);
const COMPILER = new URL(import.meta.resolve('assemblyscript/package.json'));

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

async function compile(folder: URL, flags: string): Promise<Uint8Array> {
  const { default: asc } = await import('assemblyscript/asc');
  const entry = fileURLToPath(new URL('main.as.ts', folder));
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([entry, '-o', 'kernel.wasm', ...flags.split(' ')], {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr}`);
  return binary;
}

/** Writes a module, unless it was made from the same `inputs`: a kernel takes seconds to compile. */
async function generate(
  name: string,
  inputs: readonly (string | Uint8Array)[],
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<void> {
  const file = new URL(`${name}.generated.ts`, SOLVER);
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256')).digest('hex');
  const header = `// Made by scripts/build-kernel.ts from inputs with the hash ${hash}.\n`;
  if (existsSync(file) && readFileSync(file, 'utf8').startsWith(header)) return;
  const base64 = Buffer.from(await make()).toString('base64');
  writeFileSync(file, `${header}export const base64: string = '${base64}';\n`);
}

for (const kernel of KERNELS) {
  const folder = new URL(kernel.folder, SOLVER);
  const flags = `${COMMON} ${kernel.flags}`;
  const files = [COMPILER, ...readdirSync(folder).map((name) => new URL(name, folder))];
  const inputs = [flags, ...files.map((file) => readFileSync(file))];
  await generate(kernel.name, inputs, () => compile(folder, flags));
}

const book = readFileSync(new URL('book.bin', SOLVER));
await generate('book', [book], () => book);
