import { describeRemark, type Remark } from "@dicelog/analysis";
import { capitalised } from "@dicelog/engine";
import { readable } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useResult } from "../parts/use-result.js";
import { askWorker } from "../worker/client.js";

/** A move, with the log that it was made at the end of. */
export interface MadeMove {
  readonly log: string;
  readonly move: string;
}

/** Give it a new key for each move. */
export function CoachRemark({ log, move, onWhy }: MadeMove & { readonly onWhy: () => void }): JSX.Element {
  const result = useResult(() => askWorker<Remark>((worker) => worker.remark(log, move, "game")), []);
  if (!result || isLeft(result))
    return <p>{result ? `There is no coach here: ${result.left.message}.` : "Thinking…"}</p>;
  const { cost } = result.right;
  return (
    <>
      <p class={cost > 0 ? "verdict bad" : "verdict"}>
        {cost > 0 ? "✕" : "✓"}{" "}
        {capitalised(readable(`${move}: ${describeRemark(result.right) ?? "the best move."}`))}
      </p>
      <button type="button" class="link" onClick={onWhy}>
        Why?
      </button>
    </>
  );
}
