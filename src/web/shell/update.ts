// A new version downloads in the background and then waits, so that it does not interrupt a game.
// The person switches to it with one tap. A page that cannot work without it switches at once.

import { signal } from '@preact/signals';

/** It is `active` once another tab has switched to it, which removes this tab's cached files. */
export const newVersion = signal<'waiting' | 'active' | undefined>(undefined);

/** Whether the whole app is in the cache, so that it works offline. */
export const isCached = signal(false);

/** Registers the service worker that caches the app, and watches for new versions. */
export async function watchForUpdates(workers: ServiceWorkerContainer): Promise<void> {
  isCached.value = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    // The worker that a first visit installs is not an update.
    if (isCached.value) newVersion.value = 'active';
    isCached.value = true;
  });
  const registration = await workers.register('sw.js');
  async function look(): Promise<void> {
    if ((await downloaded(registration)) && isCached.value) newVersion.value ??= 'waiting';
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
 * Reloads into the host's current version, and returns whether it does. To avoid a loop it reloads
 * only once, and notes that in `history.state`, which survives a reload even if storage is blocked.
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

/** The new version's worker. There is none if another tab has already switched to it. */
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
