// Compiles the solver's AssemblyScript to WebAssembly and wraps it in a git-ignored module.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

const SOLVER = new URL('../src/games/connect4/solver/', import.meta.url);

async function compile(entry: string, flags: readonly string[]): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main(
    [
      fileURLToPath(new URL(entry, SOLVER)),
      ...['--outFile', 'kernel.wasm', '-O3', '--noAssert', '--runtime', 'stub'],
      ...['--importMemory', '--noExportMemory', '--enable', 'simd,threads', ...flags],
    ],
    {
      writeFile(_name, contents) {
        if (typeof contents !== 'string') binary = contents;
      },
    },
  );
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr}`);
  return binary;
}

const standard = await compile('kernel/main.as.ts', ['--use', 'STANDARD=1']);
writeFileSync(
  new URL('standard.generated.ts', SOLVER),
  `export const base64: string = '${Buffer.from(standard).toString('base64')}';\n`,
);
