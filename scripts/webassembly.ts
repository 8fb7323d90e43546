// Compiles AssemblyScript, and wraps bytes in a git-ignored module. As modules, kernels and their
// data load the same way in Node and in a browser.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { Piscina } from 'piscina';

const COMPILER = new URL(import.meta.resolve('assemblyscript/package.json'));

/** Each kernel takes seconds, so they compile side by side. Threads start only when needed. */
const compilers = new Piscina({
  filename: new URL('compile-worker.js', import.meta.url).href,
  minThreads: 0,
  maxThreads: availableParallelism(),
  // Loading the compiler costs as much as a kernel, so a thread waits for the next one.
  idleTimeout: 1000,
});

export function compile(entry: URL, flags: string): Promise<Uint8Array<ArrayBuffer>> {
  return compilers.run({ path: fileURLToPath(entry), flags });
}

/** Writes a module, unless it was made from the same `inputs`: a kernel takes seconds to compile. */
async function generate(
  file: URL,
  inputs: readonly (string | Uint8Array)[],
  make: () => Uint8Array | Promise<Uint8Array>,
): Promise<void> {
  const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256')).digest('hex');
  const header = `// Made by scripts/build-kernel.ts from inputs with the hash ${hash}.\n`;
  if (existsSync(file) && readFileSync(file, 'utf8').startsWith(header)) return;
  const base64 = Buffer.from(await make()).toString('base64');
  writeFileSync(file, `${header}export const base64: string = '${base64}';\n`);
}

/** Wraps the kernel whose sources are in `folder`, with `main.as.ts` as its entry. */
export async function generateKernel(file: URL, folder: URL, flags: string): Promise<void> {
  const files = [COMPILER, ...readdirSync(folder).map((name) => new URL(name, folder))];
  const inputs = [flags, ...files.map((source) => readFileSync(source))];
  await generate(file, inputs, () => compile(new URL('main.as.ts', folder), flags));
}

export async function generateData(file: URL, source: URL): Promise<void> {
  const bytes = readFileSync(source);
  await generate(file, [bytes], () => bytes);
}
