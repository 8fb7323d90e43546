import { defineConfig } from '@playwright/test';
import { findQuickChromium } from './scripts/chromium.ts';

const executablePath = findQuickChromium();

if (!executablePath) {
  if (process.env.CI) throw new Error('CI needs Chromium for the browser tests.');
  console.warn('Skipped the browser tests: no Chromium found. Install it, or name it in CHROMIUM.');
  // Playwright launches the browser before any fixture could skip a test.
  process.exit(0);
}

export default defineConfig({
  testDir: 'test/web',
  testMatch: '*.spec.ts',
  // `npm test` runs the main journeys, and `npm run test:slow` every test without that tag.
  projects: [
    { name: 'journeys', grep: /@journey/ },
    { name: 'slow', grepInvert: /@journey/ },
  ],
  outputDir: process.env.TAPIS_WEB_RESULTS ?? 'test-results',
  workers: 2,
  // Generous, so that a busy machine makes the tests slower but not red.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: { executablePath },
    locale: 'en-GB',
    // Filling the offline cache for every test would double the suite's time.
    serviceWorkers: 'block',
  },
});
