// A short walk through the built app in the engines that the main suite does not reach.
import { By, Key, type WebDriver } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { createWebServer } from '../../src/server/web-server.ts';
import { BROWSERS } from './drivers.ts';

const PATIENCE = { timeout: 60_000 };
const eventually = (read) => expect.poll(read, PATIENCE);

describe.each(BROWSERS)('$name', ({ start }) => {
  const server = createWebServer('dist/web');
  let driver: WebDriver;

  const inPage = (script, ...args) => driver.executeScript(script, ...args);
  const count = (css) => inPage('return document.querySelectorAll(arguments[0]).length', css);
  const textOf = (css) =>
    inPage('return document.querySelector(arguments[0])?.textContent ?? ""', css);
  const LIVE = ':not(:disabled, [aria-disabled=true])';

  /** Tries until the element is there and takes the click. */
  function click(locator) {
    return eventually(() =>
      driver
        .findElement(locator)
        .click()
        .then(() => true),
    ).toBe(true);
  }
  const press = (name) =>
    click(By.xpath(`//button[contains(., "${name}") and not(@disabled or @aria-disabled="true")]`));

  async function open(page) {
    await inPage('location.hash = arguments[0]', `#/${page}`);
    await eventually(() => count('.table button')).toBeGreaterThan(0);
  }

  /** The driver's own refresh would go past the service worker. */
  async function reload() {
    expect(await inPage('return window.faults ?? []')).toEqual([]);
    await inPage('window.old = true; location.reload()');
    const reloaded = () => inPage('return !window.old && !!document.querySelector("h1")');
    await vi.waitUntil(() => reloaded().catch(() => false), PATIENCE);
    await inPage(`window.faults = [];
      addEventListener('error', ({ message }) => faults.push(message));
      addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
      addEventListener('securitypolicyviolation', ({ blockedURI }) => faults.push(blockedURI));`);
  }

  beforeAll(async () => {
    const url = await listen(server, { port: 0, host: LOOPBACK });
    const browser = await start();
    driver = browser.driver;
    await driver.get(url);
    // WebKit never finishes installing a service worker whose page is reloaded meanwhile.
    await vi.waitUntil(() => inPage('return !!navigator.serviceWorker.controller'), PATIENCE);
    await inPage(`localStorage['tapis:settings'] = '{"speed":"instant","language":"en"}'`);
    await reload();
    return browser.quit;
  });
  afterEach(async () => expect(await inPage('return window.faults')).toEqual([]));
  afterAll(() => server.listening && stop(server));

  test('Blackjack: a hint by the exact odds, then a hand', async () => {
    await open('blackjack');
    await press('Hint');
    await eventually(() => textOf('.blackjack-advice')).toMatch(/Draw.*47\.1/s);
    await press('Stand');
    await eventually(() => textOf('.verdict')).toMatch(/^You lost/);
  });

  test("Jass: the search's hint on the cards, then a round", async () => {
    await open('jass');
    const choice = `.contract-chooser button${LIVE}, .jass-hand button${LIVE}`;
    let hinted = false;
    await eventually(async () => {
      const [first, second] = await driver.findElements(By.css(choice));
      if (second && !hinted) {
        await press('Hint');
        await eventually(() => count('.jass-figure')).toBeGreaterThan(1);
        hinted = true;
      }
      await first?.sendKeys(Key.ENTER);
      return count('.jass-summary');
    }).toBe(1);
    expect(hinted).toBe(true);
  });

  test('Bataille: a trick, then the end', async () => {
    await open('bataille');
    await press('Deal');
    await press('Play a trick');
    await eventually(() => textOf('.bataille-commentary')).toMatch(/takes? \d+ cards/);
    await press('Stop the game');
    await eventually(() => textOf('.verdict')).toMatch(/^Game stopped/);
  });

  const drop = (column) => click(By.css(`[aria-label^="Column ${column}:"]${LIVE}`));

  test("Puissance 4: the solver's hint, a move, and a reload that keeps it", async () => {
    await open('connect4');
    await press('Hint');
    await eventually(() => count('.verdicts p')).toBe(8);
    await drop(1);
    await eventually(() => count('.rack-disc')).toBe(3);
    await reload();
    await eventually(() => count('.rack-disc')).toBe(3);
  });

  test('without its server, the app opens and the computer plays', async () => {
    await stop(server);
    await reload();
    await drop(8);
    await eventually(() => count('.rack-disc')).toBe(5);
  });
});
