import type { Result } from "@dicelog/engine";
import { useLayoutEffect, useState } from "preact/hooks";

/** Nothing until it first comes. When `keys` change it is worked out again, and the last one stands meanwhile. */
export function useResult<A>(
  work: () => Promise<Result<A>>,
  keys: readonly unknown[],
): Result<A> | undefined {
  const [result, setResult] = useState<Result<A>>();
  useLayoutEffect(() => {
    let isWanted = true;
    void work().then((answer) => isWanted && setResult(answer));
    return () => {
      isWanted = false;
    };
  }, keys);
  return result;
}
