import { legalMovesIn, type Match, objectionTo, parseTypedFaces, type Situation } from "@dicelog/engine";
import { amending, counted, orRefuse, range, refuse } from "@dicelog/engine/basics";
import type { Input } from "@dicelog/engine/game";
import type { GameConsole, Question } from "./console.js";

/** One thing to ask a person for, and how to read the answer. */
export interface Exchange extends Question {
  readonly help: readonly (readonly [typed: string, meaning: string])[];
  /** The first is for now, and any more answer the prompts that follow. None ends the game's dialogue. */
  understand(text: string): readonly Input[];
  /** An input as it would be typed here. */
  format(input: Input): string;
}

export function moveExchange({ game, state }: Situation, prompt: string): Exchange {
  const { notation } = game;
  const legal = legalMovesIn(game, state);
  return {
    prompt,
    completions: notation.completions(state.context, legal),
    help: notation.help(legal),
    understand(text) {
      const moves = orRefuse(notation.parse(text, state.context));
      const objection = moves[0] ? objectionTo({ game, state }, moves[0]) : "that is no move";
      return objection === undefined
        ? moves.map((move) => ({ kind: "move", move }))
        : refuse("illegal", objection);
    },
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
      const retry = (flaw: string): string => `${flaw}. Type the ${wanted} just thrown, as in ${example}`;
      const faces = amending(
        ({ message }) => ({ message: retry(message) }),
        () => parseTypedFaces(text),
      );
      if (faces.length !== diceWanted) refuse("illegal", retry(`that is ${counted(faces.length, "face")}`));
      return [{ kind: "dice", faces }];
    },
    format: (input) => (input.kind === "dice" ? input.faces.join(" ") : ""),
  };
}

export function closingExchange({ isInteractive }: GameConsole): Exchange {
  return {
    prompt: `Type undo to take back the last entry, or ${isInteractive ? "press Enter" : "quit"} to finish: `,
    takesBlank: isInteractive,
    help: [],
    understand: (text) => (text === "" ? [] : refuse("illegal", "the game is over; type undo or quit")),
    format: () => "",
  };
}
