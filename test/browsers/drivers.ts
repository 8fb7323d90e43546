// Firefox and WebKit under WebDriver. Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { delimiter, join } from 'node:path';
import { Builder } from 'selenium-webdriver';
import firefox from 'selenium-webdriver/firefox.js';
import { vi } from 'vitest';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';

function find(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find(existsSync);
}

async function startFirefox() {
  const options = new firefox.Options()
    .setBinary(find('firefox-esr'))
    .addArguments('-headless')
    .setPreference('intl.accept_languages', 'en');
  const driver = await new Builder()
    .forBrowser('firefox')
    .setFirefoxOptions(options)
    .setFirefoxService(new firefox.ServiceBuilder(find('geckodriver')))
    .build();
  return { driver, quit: () => driver.quit() };
}

async function startWebKit() {
  const placeholder = createServer();
  const url = await listen(placeholder, { port: 0, host: LOOPBACK });
  await stop(placeholder);
  const address = [`--host=${LOOPBACK}`, `--port=${new URL(url).port}`];
  // In a process group of its own, so that the display ends with the driver.
  const child = spawn('xvfb-run', ['-a', 'WebKitWebDriver', ...address], {
    stdio: 'ignore',
    detached: true,
  });
  await vi.waitFor(() => fetch(`${url}status`), { timeout: 60_000 });
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({
      browserName: 'MiniBrowser',
      'webkitgtk:browserOptions': { args: ['--automation'] },
    })
    .build();
  async function quit() {
    await driver.quit();
    process.kill(-child.pid);
    await once(child, 'exit');
  }
  return { driver, quit };
}

/** WebKit shares no memory here, so it also stands for a phone on which the solver has one thread. */
export const BROWSERS = [
  { name: 'Firefox', needs: ['firefox-esr', 'geckodriver'], start: startFirefox },
  { name: 'WebKit', needs: ['WebKitWebDriver', 'xvfb-run'], start: startWebKit },
].filter(({ name, needs }) => {
  const missing = needs.filter((program) => !find(program)).join(' and ');
  if (missing && process.env.CI) throw new Error(`CI needs ${missing} to test in ${name}.`);
  if (missing) console.warn(`Skipped the tests in ${name}: install ${missing}.`);
  return !missing;
});
