// A new version downloads in the background and then waits, so that it interrupts no game. The
// person takes it with one tap; a page that cannot go on without it takes it at once.

import { signal } from '@preact/signals';

/** `active` once another tab has taken it, which leaves this one without its cached files. */
export const newVersion = signal<'waiting' | 'active' | undefined>(undefined);

/** Has the app cached, and looks out for new versions. */
export async function watchForUpdates(workers: ServiceWorkerContainer): Promise<void> {
  // The worker of a first visit is no update.
  let isCached = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    if (isCached) newVersion.value = 'active';
    isCached = true;
  });
  const registration = await workers.register('sw.js');
  async function look(): Promise<void> {
    if ((await downloaded(registration)) && isCached) newVersion.value ??= 'waiting';
  }
  registration.addEventListener('updatefound', look);
  // An installed app may stay open for weeks. Offline, the check fails and the next one will do.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  await look();
}

/** Reloads into the version that waits. The address then brings the person back to their page. */
export async function takeUpdate(): Promise<void> {
  await activate((await navigator.serviceWorker.getRegistration())?.waiting);
  location.reload();
}

/**
 * Reloads into the host's current version, or says that it will not. It does so once for an entry
 * of the tab's history, whose state outlives a reload even where storage is blocked.
 */
export async function updateApp(): Promise<boolean> {
  if (history.state?.updated) return false;
  const { href } = location;
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  const worker = registration && (await downloaded(registration));
  // The person may have gone on to another game meanwhile.
  if (location.href !== href) return false;
  await activate(worker);
  history.replaceState({ ...history.state, updated: true }, '');
  location.reload();
  return true;
}

/** Once the server accepts this version, `updateApp` may act again, for the version after it. */
export function allowUpdate(): void {
  if (history.state?.updated) history.replaceState({ ...history.state, updated: false }, '');
}

/** None if there is no new version, or if another tab has already switched to it. */
async function downloaded(registration: ServiceWorkerRegistration): Promise<ServiceWorker | null> {
  if (registration.installing) await leaves(registration.installing, 'parsed', 'installing');
  return registration.waiting;
}

async function activate(worker: ServiceWorker | null | undefined): Promise<void> {
  if (!worker) return;
  // Workbox's worker listens for this.
  worker.postMessage({ type: 'SKIP_WAITING' });
  await leaves(worker, 'installed', 'activating');
}

async function leaves(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}
