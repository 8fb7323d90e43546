// Joins the compiled command into one file, since Node spends most of a start on finding a hundred
// small modules. The library, the worker threads and the bots' host run the modules themselves.
import { readFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { build, type Plugin } from 'esbuild';

/** Every game needs these, and a small part of each. */
const INLINED = ['comlink', 'pure-rand', 'valibot'];

const { bin, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Each module keeps the URL of its own file, by which it finds a worker or the web app. */
const ownUrls: Plugin = {
  name: 'own-urls',
  setup(bundler) {
    bundler.onLoad({ filter: /\.js$/ }, ({ path }) => {
      const url = `new URL('${relative('dist', path).replaceAll(sep, '/')}', bundleUrl).href`;
      return { contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', url) };
    });
  },
};

await build({
  entryPoints: ['dist/terminal/main.js'],
  outfile: bin.tapis,
  bundle: true,
  platform: 'node',
  // As an ES module it would load every command's packages at once.
  format: 'cjs',
  external: [
    './dist/*.generated.js',
    // In a bundle their constants become variables, and Bataille's loops lose a third of their speed.
    './dist/games/bataille/simulation/duel.js',
    './dist/games/bataille/simulation/melee.js',
    ...Object.keys(dependencies).filter((name) => !INLINED.includes(name)),
  ],
  banner: { js: `'use strict'; const bundleUrl = require('node:url').pathToFileURL(__filename);` },
  plugins: [ownUrls],
});
