import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { appFiles } from './app-files.ts';

/** The same place whether this module runs from `src` or from `dist`. */
const BUILT_APP = fileURLToPath(new URL('../../dist/web', import.meta.url));

/** A server for the built web app, not yet listening. */
export function createWebServer(folder: string = BUILT_APP): Server {
  if (!existsSync(join(folder, 'index.html'))) {
    throw new Error(`The web app is not in ${folder}. Build it with: npm run build`);
  }
  return createServer(appFiles(folder));
}
