import { describeRemark, doing } from "@dicelog/coach";
import type { Match } from "@dicelog/engine";
import { capitalised } from "@dicelog/engine/basics";
import { readable } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import { useResult } from "../parts/use-result.js";
import { askAbout } from "../worker/client.js";

/** A move, with the game as it stood before. */
export interface MadeMove {
  readonly match: Match;
  readonly move: string;
}

/** Give this component a new key for each move. */
export function CoachRemark({ match, move, onWhy }: MadeMove & { readonly onWhy: () => void }): JSX.Element {
  const result = useResult(() => askAbout(match, (worker, news) => worker.remark(news, move)), []);
  if (!result || isLeft(result))
    return <p>{result ? `There is no coach here: ${result.left.message}.` : "Thinking…"}</p>;
  const { cost, finalHand, notes } = result.right;
  const said =
    describeRemark(match.game, result.right) ?? `${capitalised(doing(match.game, move))} was best.`;
  const words = readable([said, ...notes].join(" "));
  if (finalHand) return <p>{words}</p>;
  return (
    <>
      <p class={cost > 0 ? "verdict bad" : "verdict"}>
        {cost > 0 ? "✕" : "✓"} {words}
      </p>
      <Button label="Why?" look="link" onPress={onWhy} />
    </>
  );
}
