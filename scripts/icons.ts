// Makes the PNG icons that installing needs out of icon.svg. Run: npx tsx scripts/icons.ts
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { launchChromium } from './chromium.ts';

const FOLDER = new URL('../src/web/public/', import.meta.url);
const CLOTH = '#17563f';

/** Android and iOS cut their own shape out of an icon, so theirs are filled to the corners. */
const ICONS = [
  { name: 'icon-192.png', size: 192, scale: 1, background: 'transparent' },
  { name: 'icon-512.png', size: 512, scale: 1, background: 'transparent' },
  { name: 'icon-maskable-512.png', size: 512, scale: 0.8, background: CLOTH },
  { name: 'apple-touch-icon.png', size: 180, scale: 0.95, background: CLOTH },
];

const drawing = await readFile(new URL('icon.svg', FOLDER), 'utf8');
const browser = await launchChromium();
try {
  const page = await browser.newPage();
  for (const { name, size, scale, background } of ICONS) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(
      `<body style="margin: 0; background: ${background}">
        <div style="display: grid; scale: ${scale}">${drawing}</div>
      </body>`,
    );
    await page.screenshot({ path: fileURLToPath(new URL(name, FOLDER)), omitBackground: true });
  }
} finally {
  await browser.close();
}
