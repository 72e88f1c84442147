import { useLayoutEffect, useMemo, useState } from "preact/hooks";

// Browsers drop or refuse changes of address past about a hundred in half a minute, so these are rationed.
const BURST = 20;
const REFILL_MS = 400;

/** Holds the step while the address is behind it, in case the page is reloaded just then. */
const UNWRITTEN = "dicelog-step";

function unwritten(change?: (storage: Storage) => void): string {
  try {
    change?.(sessionStorage);
    return sessionStorage.getItem(UNWRITTEN) ?? "";
  } catch {
    return "";
  }
}

function addressedStep(): number {
  const [step, address] = unwritten().split(" ");
  return Number(address === location.href ? step : (/step=(\d+)/.exec(location.hash)?.[1] ?? 0));
}

function addressWriter(prefix: string): { write(step: number): void; cancel(): void } {
  let paidUntil = 0;
  let timer: number | undefined;
  function cancel(): void {
    clearTimeout(timer);
    unwritten((storage) => storage.removeItem(UNWRITTEN));
  }
  function write(step: number): void {
    cancel();
    const wait = paidUntil - BURST * REFILL_MS - performance.now();
    if (wait > 0) {
      unwritten((storage) => storage.setItem(UNWRITTEN, `${step} ${location.href}`));
      timer = setTimeout(() => write(step), wait);
    } else {
      paidUntil = Math.max(paidUntil, performance.now()) + REFILL_MS;
      history.replaceState(null, "", `${prefix}step=${step}`);
    }
  }
  return { write, cancel };
}

/** The step in view, which the address keeps after `prefix`. */
export function useStep(last: number, prefix: string): readonly [number, (step: number) => void] {
  const [wanted, setWanted] = useState(addressedStep);
  const address = useMemo(() => addressWriter(prefix), [prefix]);
  useLayoutEffect(() => {
    function follow(): void {
      address.cancel();
      setWanted(addressedStep());
    }
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
      address.cancel();
    };
  }, [address]);
  const within = (step: number): number => Math.max(0, Math.min(last, step));
  return [
    within(wanted),
    (step) => {
      setWanted(within(step));
      address.write(within(step));
    },
  ];
}
