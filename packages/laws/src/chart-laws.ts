import { compile, feed, interpret, legalMovesIn } from "@dicelog/engine";
import { itemAt, sameValue } from "@dicelog/engine/basics";
import { type EventBody, ensure, ensureSame, type Game } from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawsByName } from "./law.js";

/** xstate's interpreter is slow, so each game gives it a stretch of this many steps. */
const INTERPRETED_STEPS = 12;

/** A game with no table runs on the interpreter alone, and has nothing to compare. */
export function chartLaws(game: Game): LawsByName {
  const table = compile(game);
  if (isLeft(table)) return {};
  const xstate = interpret(game.machine);
  return {
    "the compiled table agrees with xstate's interpreter"({ trace: { steps }, spot }) {
      const first = Math.min(spot % steps.length, Math.max(0, steps.length - INTERPRETED_STEPS));
      for (const { input, before, seq } of steps.slice(first, first + INTERPRETED_STEPS)) {
        const [fast, slow] = [table.right, xstate].map((chart) => {
          const emitted: EventBody[] = [];
          return { emitted, after: feed(chart, before, input, emitted) };
        });
        ensureSame(fast?.emitted, slow?.emitted, `the events from seq ${seq}`);
        ensure(sameValue(fast?.after, slow?.after), `both come to the same state at seq ${seq}`);
      }
      const { after } = itemAt(steps, first);
      ensureSame(
        legalMovesIn(game, after, table.right),
        legalMovesIn(game, after, xstate),
        "the legal moves",
      );
    },
  };
}
