import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cardArt } from './scripts/card-art.ts';
import { precompress } from './scripts/precompress.ts';

const CLOTH = '#17563f';

/**
 * Left alone, the bundler makes a file for each set of pages that share a module, and a game's page
 * needs dozens. So what lies outside the games' own folders comes in one.
 */
const SHARED = {
  name: 'shared',
  test: /[\\/]src[\\/](core|cards|web[\\/](cards|play|shell|storage|ui|worker))[\\/]/,
  minShareCount: 2,
};
const FIRST_PAGE = { name: 'first-page', tags: ['$initial' as const], priority: 1 };
const rolldownOptions = {
  output: {
    codeSplitting: { groups: [FIRST_PAGE, SHARED] },
    // The first page lists every other script, and hashes do not compress, so they are short.
    chunkFileNames: 'assets/[name]-[hash:7].js',
  },
};

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same files work from any host and sub-path.
  base: './',
  build: {
    // Syntax and CSS are lowered to these. index.html and public/browser-check.js name the same.
    target: ['chrome111', 'edge111', 'firefox125', 'safari16.4', 'ios16.4'],
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy has no room for data: addresses.
    assetsInlineLimit: 0,
    // In kB. The largest file is the network of Puissance 4, which only its worker loads.
    chunkSizeWarningLimit: 650,
    modulePreload: { polyfill: false },
    rolldownOptions,
  },
  // Only a module worker can load each game's bots apart.
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: { groups: [SHARED] } } } },
  plugins: [
    preact({ reactAliasesEnabled: false }),
    cardArt(),
    VitePWA({
      // shell/update.ts registers the worker, and tells a new one when to skip waiting.
      injectRegister: false,
      registerType: 'prompt',
      workbox: {
        globPatterns: ['**/*.{html,js,css,svg,png,webp,woff2,wasm,bin}'],
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        // Every page is a fragment of index.html; other paths belong to the host.
        navigateFallback: null,
      },
      manifest: {
        name: 'Tapis',
        short_name: 'Tapis',
        description: 'Blackjack, Jass, Puissance 4 and Bataille',
        display: 'standalone',
        theme_color: CLOTH,
        background_color: CLOTH,
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          {
            src: 'icon-maskable-512.png',
            sizes: '512x512',
            type: 'image/png',
            purpose: 'maskable',
          },
        ],
      },
    }),
    precompress(),
  ],
});
