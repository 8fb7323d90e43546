// Node's module hooks that let it run a bot written in TypeScript.
import { readFileSync } from 'node:fs';
import type { LoadHook, ResolveHook } from 'node:module';
import { fileURLToPath } from 'node:url';

/** Marks a file whose types were stripped when the bot was built. */
const STRIPPED = '/* JavaScript */';

/** Strips the types from a source, and keeps its line numbers. */
export async function stripTypes(source: string, filePath: string): Promise<string> {
  const { transform } = await import('sucrase');
  const { code } = transform(source.replace(/^#!.*/, ''), {
    transforms: ['typescript'],
    disableESTransforms: true,
    filePath,
  });
  const needsRequire = /\brequire\(/.test(code) && !code.includes('createRequire');
  const require = "const require = (await import('node:module')).createRequire(import.meta.url);";
  return STRIPPED + (needsRequire ? require : '') + code;
}

/** TypeScript lets `./board` and `./board.js` stand for `./board.ts`. */
export const resolve: ResolveHook = async (specifier, context, next) => {
  try {
    return await next(specifier, context);
  } catch (error) {
    if (!specifier.startsWith('.') || specifier.endsWith('.ts')) throw error;
    return next(specifier.replace(/(\.js)?$/, '.ts'), context);
  }
};

export const load: LoadHook = async (url, context, next) => {
  if (!/^file:.*\.m?ts$/i.test(url)) return next(url, context);
  const path = fileURLToPath(url);
  const stored = readFileSync(path, 'utf8');
  const source = stored.startsWith(STRIPPED) ? stored : await stripTypes(stored, path);
  return { format: 'module', source, shortCircuit: true };
};
