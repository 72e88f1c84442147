import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

interface Width {
  readonly ref: RefObject<HTMLDivElement | null>;
  /** The width is 0 until it has been measured, which happens before anything is painted. */
  readonly pixels: number;
  /** The size of a rem in pixels, which the reader may have made larger. */
  readonly rem: number;
}

export function useWidth(): Width {
  const ref = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ pixels: 0, rem: 16 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return undefined;
    function measure(): void {
      const pixels = element?.clientWidth ?? 0;
      const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
      setSize((old) => (old.pixels === pixels && old.rem === rem ? old : { pixels, rem }));
    }
    // Drawing inside the observer's own turn would resize what it watches, which browsers report as an error.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}
