// Follows docs/hosts.md: the packed product, installed globally, runs behind the real Caddy.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { createServer } from 'node:net';
import { delimiter, join, resolve } from 'node:path';
import { chromium } from '@playwright/test';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { findQuickChromium } from '../../scripts/chromium.ts';
import { scratchFolder } from '../program/run.ts';

/** No name server knows it. The browser is told that it means loopback. */
const DOMAIN = 'tapis.test';
const PASSWORD = 'rose and acorn';
const PATIENCE = { timeout: 60_000, interval: 100 };

const [SUB_PATH, CLUB_PASSWORD] = readFileSync('docs/hosts.md', 'utf8').match(
  /(?<=```caddyfile\n).*?(?=```)/gs,
);

/** Outside CI, a test is skipped with a warning if its program is not installed. */
function lacks(program, found = !spawnSync(program, ['--help']).error) {
  if (!found && !process.env.CI) console.warn(`Skipping the checks that need ${program}.`);
  return !found && !process.env.CI;
}

test.for([
  ['systemd-analyze', 'verify deploy/tapis.service'],
  ['actionlint', '.github/workflows/pages.yml'],
  ['docker-compose', '--file deploy/compose.yaml config --quiet'],
])('%s %s finds no fault', ([program, args], { skip }) => {
  skip(lacks(program));
  const env = { ...process.env, TAPIS_DOMAIN: DOMAIN };
  const { status, stdout, stderr } = spawnSync(program, args.split(' '), { env, encoding: 'utf8' });
  // systemd-analyze only warns of a misspelt key.
  expect([status, stdout + stderr]).toEqual([0, '']);
});

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A process that can be stopped as systemd stops it, and started again. */
function service([program, ...args], env) {
  let child: ReturnType<typeof spawn>;
  const it = {
    log: '',
    start() {
      child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
      child.stderr.on('data', (data) => (it.log += data));
    },
    async stop() {
      if (child.kill('SIGTERM')) await once(child, 'exit');
    },
  };
  it.start();
  onTestFinished(it.stop);
  return it;
}

const prefix = scratchFolder();

/** Runs the unit's command, and Caddy with the Caddyfile as `edit` changes it. Both stay on loopback. */
async function deploy(path, edit) {
  const [home, port, tlsPort] = [scratchFolder(), await freePort(), await freePort()];
  const url = `https://${DOMAIN}:${tlsPort}${path}`;
  const env = {
    PATH: join(prefix, 'bin') + delimiter + process.env.PATH,
    HOME: home,
    XDG_STATE_HOME: home,
    TAPIS_DOMAIN: DOMAIN,
  };
  const command = /^ExecStart=(.*)/m.exec(readFileSync('deploy/tapis.service', 'utf8'))[1];
  const tapis = service(`${command.replace(/https:\S+/, url)} --port ${port}`.split(' '), env);

  // Caddy signs its own certificate, asks no other host, and leaves the system's trust store alone.
  const options = `{
    local_certs
    skip_install_trust
    ocsp_stapling off
    admin off
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port ${tlsPort}
    storage file_system ${home}/caddy
  }\n`;
  const site = edit(readFileSync('deploy/Caddyfile', 'utf8')).replaceAll(':8427', `:${port}`);
  const config = join(home, 'Caddyfile');
  writeFileSync(config, options + site);
  const caddy = service(['caddy', 'run', '--config', config], env);

  /** The status of a request that carries no password, and trusts only Caddy's authority. */
  async function statusOf(route) {
    const ca = readFileSync(join(home, 'caddy/pki/authorities/local/root.crt'));
    const target = { host: '127.0.0.1', port: tlsPort, path: path + route, servername: DOMAIN };
    const request = get({ ...target, ca, agent: false, headers: { host: new URL(url).host } });
    const [response] = await once(request, 'response');
    return response.resume().statusCode;
  }
  await expect
    .poll(() => statusOf('health').catch((error) => `${error}\n${caddy.log}${tapis.log}`), PATIENCE)
    .toBe(200);
  return { url, tapis, caddy, statusOf };
}

async function twoBrowsers(options) {
  const browser = await chromium.launch({
    executablePath: findQuickChromium(),
    args: [
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${DOMAIN} 127.0.0.1, MAP * ~NOTFOUND`,
      '--ignore-certificate-errors',
    ],
  });
  onTestFinished(() => browser.close());
  const open = async () => {
    const page = await browser.newPage({
      locale: 'en-GB',
      reducedMotion: 'reduce',
      viewport: { width: 360, height: 740 },
      ...options,
    });
    page.setDefaultTimeout(PATIENCE.timeout);
    return page;
  };
  return [await open(), await open()];
}

const column = (page, name) => page.getByRole('button', { name: new RegExp(`^Column ${name}`) });
const status = (page, text) => page.locator('.status-line', { hasText: text });

async function drop(page, number) {
  await column(page, `${number}:`).and(page.locator('[aria-disabled=false]')).press('Enter');
}

/** Plays Puissance 4 to its end, through a restart of Tapis and one of Caddy. */
async function playThroughRestarts({ url, tapis, caddy }, [host, guest]) {
  // Without its last slash, as people type an address.
  await host.goto(`${url.slice(0, -1)}#/connect4`);
  await host.getByRole('button', { name: 'Play with friends' }).click();
  const link = await host.getByLabel('Link to this table').inputValue();
  expect(link).toMatch(new RegExp(`^${url}#/table/\\w+$`));
  await guest.goto(link);
  // The service worker, which keeps the app for offline play, is installed under the same path.
  const worker = () => guest.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(worker, PATIENCE).toBe(`${url}sw.js`);

  for (const [round, restarted] of [tapis, caddy, undefined].entries()) {
    await drop(host, 1);
    await drop(guest, 2);
    await column(host, `2: \\w+(, \\w+){${round}}$`).waitFor();
    if (!restarted) break;
    await restarted.stop();
    for (const page of [host, guest]) await status(page, 'No connection').waitFor();
    restarted.start();
    for (const page of [host, guest])
      await status(page, 'No connection').waitFor({ state: 'hidden' });
  }
  await drop(host, 1);
  await host.locator('.verdict', { hasText: 'You win' }).waitFor();
  await column(guest, '1: \\w+(, \\w+){3}').waitFor();
}

describe.skipIf(lacks('caddy') || lacks('Chromium', findQuickChromium() !== undefined))(
  'behind Caddy',
  () => {
    beforeAll(() => {
      const flags = ['--global', '--prefix', prefix, '--silent', '--no-audit', '--prefer-offline'];
      execFileSync('npm', ['install', ...flags, resolve(inject('tarball'))]);
    });

    test("at the root, with a club's password, two browsers play through restarts", async () => {
      const hash = execFileSync('caddy', ['hash-password', '--plaintext', PASSWORD], {
        encoding: 'utf8',
      });
      const locked = CLUB_PASSWORD.replace('HASH', () => hash.trim());
      const site = await deploy('/', (file) =>
        file.replace(/\treverse_proxy/, (line) => locked + line),
      );
      const routes = ['', 'server.json', 'tables/socket/', 'manifest.webmanifest', 'icon-192.png'];
      expect(await Promise.all(routes.map(site.statusOf))).toEqual([401, 401, 401, 200, 200]);
      const httpCredentials = { username: 'club', password: PASSWORD };
      await playThroughRestarts(site, await twoBrowsers({ httpCredentials }));
    });

    test('under a sub-path, two browsers play through restarts', async () => {
      const site = await deploy('/tapis/', (file) => file.replace(/\treverse_proxy.*\n/, SUB_PATH));
      await playThroughRestarts(site, await twoBrowsers());
    });
  },
);
