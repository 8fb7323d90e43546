import { signal } from '@preact/signals';
import type { ServerInfo } from '../../../server/tables/messages.ts';

/** No tables until the host says otherwise. Offline, or on a static host, it never does. */
export const serverInfo = signal<ServerInfo>({ tables: false });

export async function askServer(): Promise<void> {
  try {
    const info: ServerInfo = await (await fetch('server.json', { cache: 'no-store' })).json();
    serverInfo.value = { tables: info.tables === true, networkUrl: info.networkUrl };
  } catch {
    serverInfo.value = { tables: false };
  }
}

/** Whether the server can store moves. */
export function isHealthy(): Promise<boolean> {
  return fetch('health', { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}
