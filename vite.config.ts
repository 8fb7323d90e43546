import preact from '@preact/preset-vite';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { cardArt } from './scripts/card-art.ts';
import { precompress } from './scripts/precompress.ts';

const CLOTH = '#17563f';

export default defineConfig({
  root: 'src/web',
  // Relative addresses let the same files work from any host and sub-path.
  base: './',
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy has no room for data: addresses.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  // Only a module worker can load each game's bots apart.
  worker: { format: 'es' },
  plugins: [
    preact({ reactAliasesEnabled: false }),
    cardArt(),
    VitePWA({
      // main.tsx registers the worker, and only shell/update.ts tells a new one to skip waiting.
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
