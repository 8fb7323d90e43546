// The layers of docs/architecture.md. Each may import only those before it.
const LAYERS = ['core', 'cards', 'games', 'node', 'server', 'terminal'];
const PORTABLE = '^src/(core|cards|games|web)/';
// A game has three folders. Only three lists, and the package's own entry points, look into them.
const GAME_FOLDER = '^src/(?:games|terminal/games|web/games)/([^/]+)/';
const LISTS = '^src/(games/catalog|terminal/games/list|web/games/list|node/connect4)\\.ts$';
const NOT_LAZY = { dependencyTypesNot: ['dynamic-import'] };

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
      { path: GAME_FOLDER },
      { path: GAME_FOLDER, pathNot: '/games/$1/' },
    ),
    forbid('shared-code-imports-no-game', { pathNot: [GAME_FOLDER, LISTS] }, { path: GAME_FOLDER }),
    forbid('no-import-circle', {}, { circular: true, ...NOT_LAZY, viaOnly: NOT_LAZY }),
    forbid(
      'web-takes-the-first-three-layers',
      { path: '^src/web/' },
      { path: '^src/(node|server|terminal)/', pathNot: '^src/server/tables/messages\\.ts$' },
    ),
    forbid('portable-layers-leave-node-alone', { path: PORTABLE }, { dependencyTypes: ['core'] }),
    forbid(
      'the-library-loads-no-sqlite',
      { path: '^src/node/connect4\\.ts$' },
      { path: '^src/node/database\\.ts$', reachable: true },
    ),
    forbid(
      'the-library-loads-no-front-end-package',
      { path: '^src/(index.ts|core/|cards/|games/)' },
      {
        path: '^node_modules/',
        pathNot: '^node_modules/(@noble/hashes|pure-rand|valibot|comlink)/',
      },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '(\\.test|\\.as|/testing)\\.ts$' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
