import { useEffect, useState } from 'preact/hooks';

/** Keeps the screen on while the page is shown. Tells whether the browser has refused that. */
export function useWakeLock(): boolean {
  const [refused, setRefused] = useState(!('wakeLock' in navigator));
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    async function renew(
      held: WakeLockSentinel | undefined,
    ): Promise<WakeLockSentinel | undefined> {
      if (document.hidden || held?.released === false) return held;
      // A phone that is saving its battery says no.
      const granted = await navigator.wakeLock.request('screen').catch(() => undefined);
      setRefused(!granted);
      return granted;
    }
    const ask = (): void => {
      lock = lock.then(renew);
    };
    // A hidden page loses its lock, and Safari grants one only after a tap.
    const occasions = ['visibilitychange', 'click'];
    for (const occasion of occasions) document.addEventListener(occasion, ask);
    ask();
    return () => {
      for (const occasion of occasions) document.removeEventListener(occasion, ask);
      void lock.then((held) => held?.release());
    };
  }, []);
  return refused;
}
