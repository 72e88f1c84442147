import {
  counted,
  fail,
  type Input,
  type Match,
  type Move,
  parseTypedFaces,
  type Result,
  range,
  type Stop,
} from "@dicelog/engine";
import { chain, isLeft, right } from "fp-ts/lib/Either.js";
import type { GameConsole, Question } from "./console.js";

/** One thing to ask a person for, and how to read the answer. */
export interface Exchange extends Question {
  readonly help: readonly (readonly [typed: string, meaning: string])[];
  /** The first is for now, and any more answer the prompts that follow. */
  understand(text: string): Result<readonly (Input | Stop)[]>;
  /** An input as it would be typed here. */
  format(input: Input | Stop): string;
}

export function moveExchange(match: Match, prompt: string): Exchange {
  const { notation } = match.game;
  const legal = match.legalMoves();
  return {
    prompt,
    completions: notation.completions(match.state.context, legal),
    help: notation.help(legal),
    understand: (text) =>
      chain((moves: readonly Move[]) => {
        const refusal = moves[0] ? match.refusalOf(moves[0]) : "that is no move";
        return refusal === undefined
          ? right(moves.map((move): Input => ({ kind: "move", move })))
          : fail("illegal", refusal);
      })(notation.parse(text, match.state.context)),
    format: (input) => (input.kind === "move" ? notation.formatAnswer(input.move) : ""),
  };
}

export function diceExchange({ diceWanted, player }: Match): Exchange {
  const wanted = counted(diceWanted, "face");
  const example = range(diceWanted)
    .map((die) => [3, 4, 6, 1, 3, 2][die % 6])
    .join(" ");
  return {
    prompt: `  ${player.name} throws ${counted(diceWanted, "die", "dice")}: `,
    help: [[example, `the ${wanted} just thrown`]],
    understand(text) {
      const faces = parseTypedFaces(text);
      if (!isLeft(faces) && faces.right.length === diceWanted)
        return right([{ kind: "dice", faces: faces.right }]);
      const flaw = isLeft(faces) ? faces.left.message : `that is ${counted(faces.right.length, "face")}`;
      return fail("illegal", `${flaw}. Type the ${wanted} just thrown, as in ${example}`);
    },
    format: (input) => (input.kind === "dice" ? input.faces.join(" ") : ""),
  };
}

export function closingExchange({ isInteractive }: GameConsole): Exchange {
  return {
    prompt: `Type undo to take back the last entry, or ${isInteractive ? "press Enter" : "quit"} to finish: `,
    takesBlank: isInteractive,
    help: [],
    understand: (text) =>
      text === ""
        ? right([{ kind: "stop", ending: "finished" }])
        : fail("illegal", "the game is over; type undo or quit"),
    format: () => "",
  };
}
