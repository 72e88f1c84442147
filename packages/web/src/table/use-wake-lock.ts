import { useLayoutEffect } from "preact/hooks";

/** Keeps the screen on while a table is in view, where the browser allows. The browser releases the lock when the page is hidden. */
export function useWakeLock(): void {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    function ask(): void {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    ask();
    document.addEventListener("visibilitychange", ask);
    return () => {
      document.removeEventListener("visibilitychange", ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
