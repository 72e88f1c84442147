import { useLayoutEffect } from "preact/hooks";

/** Keeps the screen on while a table is in view. A browser releases the lock when the page is hidden, and Safari grants it only on a tap. */
export function useWakeLock(): void {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
    function ask(): void {
      lock = lock.then((held) =>
        document.hidden || (held && !held.released)
          ? held
          : navigator.wakeLock?.request("screen").catch(() => undefined),
      );
    }
    const listening = new AbortController();
    ask();
    for (const chance of ["visibilitychange", "click"]) document.addEventListener(chance, ask, listening);
    return () => {
      listening.abort();
      void lock.then((held) => held?.release());
    };
  }, []);
}
