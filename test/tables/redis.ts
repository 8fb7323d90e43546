import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { type AddressInfo, connect, createServer as createTcpServer, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { onTestFinished } from 'vitest';
import { LOOPBACK, listen, stop } from '../../src/server/listen.ts';
import { oldFileCodes, readOldFile } from '../../src/server/tables/store/old-files.ts';

export const noRedis = spawnSync('redis-server', ['--version']).status !== 0;
if (noRedis && process.env.CI) throw new Error('Shared tables are tested on Redis: install it');
if (noRedis) console.warn('Skipped the tests on Redis: redis-server is not installed.');

export interface TestRedis {
  readonly url: string;
  readonly port: number;
  /** Runs a command as the default user, and gives what Redis answers. */
  command(line: string): string;
  signal(name: 'SIGSTOP' | 'SIGCONT'): void;
  /** As `kill -9`. */
  crash(): Promise<void>;
  /** On the same port and the same files. */
  start(): Promise<void>;
}

/** Resolves with the match once a child has printed it, and rejects if the child ends first. */
export function printed(child: ChildProcess, pattern: RegExp): Promise<string> {
  let output = '';
  return new Promise((resolve, reject) => {
    child.stdout?.on('data', (chunk) => {
      output += chunk;
      const [match] = pattern.exec(output) ?? [];
      if (match) resolve(match);
    });
    child.once('exit', () => reject(new Error(`${child.spawnfile} ended early: ${output}`)));
  });
}

export async function crash(child: ChildProcess): Promise<void> {
  if (child.kill('SIGKILL')) await once(child, 'exit');
}

/** A Redis of the test's own, on loopback, with the persistence that docs/hosts.md asks for. */
export async function startRedis(): Promise<TestRedis> {
  const probe = createServer();
  const { port } = new URL(await listen(probe, { port: 0, host: LOOPBACK }));
  await stop(probe);
  const folder = mkdtempSync(join(tmpdir(), 'tapis-redis-'));
  const place = ['--bind', LOOPBACK, '--port', port, '--dir', folder];
  const persistence = ['--appendonly', 'yes', '--appendfsync', 'always', '--save', ''];
  let child: ChildProcess;
  const start = async (): Promise<void> => {
    child = spawn('redis-server', [...place, ...persistence]);
    await printed(child, /Ready to accept connections/);
  };
  onTestFinished(async () => {
    await crash(child);
    rmSync(folder, { recursive: true });
  });
  await start();
  return {
    url: `redis://${LOOPBACK}:${port}`,
    port: Number(port),
    command: (input) =>
      spawnSync('redis-cli', ['-h', LOOPBACK, '-p', port], { input, encoding: 'utf8' }).stdout,
    signal: (name) => void child.kill(name),
    crash: () => crash(child),
    start,
  };
}

/** Stores a folder's logs of versions 1 and 2 under the keys that Redis had them at. */
export async function copyOldLogs(folder: string, url: string): Promise<void> {
  const redis = new Redis(url);
  for (const code of oldFileCodes(folder)) {
    const entries = readOldFile(folder, code).map((entry) => JSON.stringify(entry));
    await redis.rpush(`tapis:log:${code}`, ...entries);
    await redis.zadd('tapis:times', Date.now(), code);
  }
  redis.disconnect();
}

/** An address in front of a Redis, as a host's name is: a new `target` gets only new connections. */
export async function startRelay(target: TestRedis) {
  const sockets = new Set<Socket>();
  const relay = { url: '', target, loseNextReply: false };
  const server = createTcpServer((client) => {
    const redis = connect(relay.target.port, LOOPBACK);
    const hangUp = (): void => void [client.destroy(), redis.destroy()];
    for (const socket of [client, redis])
      sockets.add(socket.on('error', hangUp).on('close', hangUp));
    client.pipe(redis);
    redis.on('data', (reply) => {
      if (!relay.loseNextReply) return void client.write(reply);
      relay.loseNextReply = false;
      hangUp();
    });
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  relay.url = `redis://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  return relay;
}
