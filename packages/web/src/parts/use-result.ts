import { attemptAsync, type Result } from "@dicelog/engine/basics";
import { isLeft } from "fp-ts/lib/Either.js";
import { useLayoutEffect, useState } from "preact/hooks";

/** Gives nothing until the result first comes. When `keys` change it is worked out again, and the last result stands meanwhile. */
export function useResult<A>(work: () => Promise<A>, keys: readonly unknown[]): Result<A> | undefined {
  const [result, setResult] = useState<Result<A>>();
  useLayoutEffect(() => {
    let isWanted = true;
    void attemptAsync(work).then((answer) => isWanted && setResult(answer));
    return () => {
      isWanted = false;
    };
  }, keys);
  return result;
}

const REPEAT_MS = 4000;

/** `useResult`, worked out again every few seconds while the page is in view. */
export function useRepeated<A>(work: () => Promise<A>, keys: readonly unknown[]): Result<A> | undefined {
  const [rounds, setRounds] = useState(0);
  const result = useResult(work, [rounds, ...keys]);
  useLayoutEffect(() => {
    const timer = setInterval(() => document.hidden || setRounds((count) => count + 1), REPEAT_MS);
    return () => clearInterval(timer);
  }, [result]);
  return result;
}

/** For what a screen can do without, if it is late or refused. */
export function valueIn<A>(result: Result<A> | undefined): A | undefined {
  return result && !isLeft(result) ? result.right : undefined;
}
