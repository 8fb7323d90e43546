// A new version waits until the last tab is closed, so that it interrupts no game. This is the
// exception, for a page that cannot go on without it.

/**
 * Reloads into the host's current version, or says that it will not. It does so once for an entry
 * of the tab's history, whose state outlives a reload even where storage is blocked.
 */
export async function updateApp(): Promise<boolean> {
  if (history.state?.updated) return false;
  const { href } = location;
  const worker = await downloadedWorker();
  // The person may have gone on to another game meanwhile.
  if (location.href !== href) return false;
  if (worker) {
    // Workbox's worker listens for this.
    worker.postMessage({ type: 'SKIP_WAITING' });
    await leaves(worker, 'installed', 'activating');
  }
  history.replaceState({ ...history.state, updated: true }, '');
  location.reload();
  return true;
}

/** None if the app is not cached, or if another tab has already switched to the new version. */
async function downloadedWorker(): Promise<ServiceWorker | null | undefined> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.update();
  if (registration?.installing) await leaves(registration.installing, 'parsed', 'installing');
  return registration?.waiting;
}

async function leaves(worker: ServiceWorker, ...states: ServiceWorkerState[]): Promise<void> {
  while (states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}
