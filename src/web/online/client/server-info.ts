import { signal } from '@preact/signals';
import type { ServerInfo } from '../../../server/tables/messages.ts';

/** What the app's host says of itself. Unknown until it answers, and while the device is offline. */
export const serverInfo = signal<ServerInfo | undefined>(undefined);

export async function askServer(): Promise<ServerInfo | undefined> {
  serverInfo.value = await fetch('server.json', { cache: 'no-store' })
    .then((response) => response.json())
    .catch(() => undefined);
  return serverInfo.peek();
}

/** Whether the server can store moves. */
export function isHealthy(): Promise<boolean> {
  return fetch('health', { cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );
}
