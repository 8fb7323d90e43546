// Packs the tarball once, for all the tests of the package. `TAPIS_TARBALL` names one to use instead.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function pack({ provide }) {
  if (process.env.TAPIS_TARBALL) return provide('tarball', process.env.TAPIS_TARBALL);
  const folder = mkdtempSync(join(tmpdir(), 'tapis-'));
  // Packing builds anew, and under the runner's NODE_ENV the app would have no service worker.
  const env = { ...process.env, NODE_ENV: 'production' };
  execFileSync('npm', ['pack', '--silent', '--pack-destination', folder], { env });
  provide('tarball', join(folder, readdirSync(folder)[0]));
  return () => rmSync(folder, { recursive: true });
}
