// The layers of docs/architecture.md. Each may import only those before it.
const LAYERS = ['core', 'cards', 'games', 'node', 'server', 'terminal'];
const PORTABLE = '^src/(core|cards|games|web)/';

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    ...LAYERS.map((layer, index) =>
      forbid(
        `${layer}-imports-upwards-only`,
        { path: `^src/${layer}/` },
        { path: `^src/(${[...LAYERS.slice(index + 1), 'web'].join('|')})/` },
      ),
    ),
    forbid(
      'no-game-imports-another',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'web-takes-the-first-three-layers',
      { path: '^src/web/' },
      { path: '^src/(node|server|terminal)/', pathNot: '^src/server/tables/messages\\.ts$' },
    ),
    forbid('portable-layers-leave-node-alone', { path: PORTABLE }, { dependencyTypes: ['core'] }),
    forbid(
      'the-library-loads-no-front-end-package',
      { path: '^src/(index.ts|core/|cards/|games/)' },
      { path: '^node_modules/', pathNot: '^node_modules/(pure-rand|valibot|comlink)/' },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '\\.(test|as)\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
