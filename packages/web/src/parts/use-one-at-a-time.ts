import { useRef } from "preact/hooks";

/** For presses that start slow work: one that comes meanwhile is not taken. */
export function useOneAtATime(): (work: (() => unknown) | undefined) => Promise<void> {
  const isWorking = useRef(false);
  return async (work) => {
    if (isWorking.current) return;
    isWorking.current = true;
    try {
      await work?.();
    } finally {
      isWorking.current = false;
    }
  };
}
