import { useLayoutEffect } from "preact/hooks";

/** Keeps the screen on while a table is in view. A browser releases the lock when the page is hidden, and Safari grants it only on a tap. */
export function useWakeLock(): void {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    let isHeld = false;
    function ask(): void {
      if (document.hidden || isHeld) return;
      isHeld = true;
      function lose(): undefined {
        isHeld = false;
      }
      lock = navigator.wakeLock?.request("screen").then((held) => {
        held.addEventListener("release", lose);
        return held;
      }, lose);
    }
    const listening = new AbortController();
    ask();
    for (const chance of ["visibilitychange", "click"]) document.addEventListener(chance, ask, listening);
    return () => {
      listening.abort();
      void lock?.then((held) => held?.release());
    };
  }, []);
}
