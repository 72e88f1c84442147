import {
  faceLabelled,
  formatThrow,
  legalMovesIn,
  type Match,
  notationIn,
  objectionTo,
  parseThrow,
  type Situation,
} from "@dicelog/engine";
import { amending, counted, distinct, itemAt, orRefuse, refuse } from "@dicelog/engine/basics";
import { type DieKind, describeKinds, dieShowing, type Input, kindsIn, sidesOf } from "@dicelog/engine/game";
import type { GameConsole, Question } from "./console.js";

/** One thing to ask a person for, and how to read the answer. */
export interface Exchange extends Question {
  readonly help: readonly (readonly [typed: string, meaning: string])[];
  /** The first input answers this prompt, and any more answer the prompts that follow. An empty list ends the dialogue. */
  understand(text: string): readonly Input[];
  /** An input as it would be typed here. */
  format(input: Input): string;
}

export function moveExchange({ game, state }: Situation, prompt: string): Exchange {
  const notation = notationIn({ game, state });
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

/** The first side with the same label, which is the one that the label stands for. */
function firstLike(kind: DieKind, face: number): number {
  return faceLabelled(kind, dieShowing(kind, face).label ?? "") || face;
}

export function diceExchange({ diceWanted, player }: Match): Exchange {
  const kinds = kindsIn(diceWanted);
  const wanted = counted(kinds.length, "face");
  const faces = kinds.map((kind, place) => 1 + (itemAt([2, 3, 5, 0, 2, 1], place % 6) % sidesOf(kind)));
  const example = formatThrow(
    faces.map((face, place) => firstLike(itemAt(kinds, place), face)),
    diceWanted,
  );
  const named = describeKinds(diceWanted);
  return {
    prompt: `  ${player.name} throws ${counted(kinds.length, "die", "dice")}${named ? ` (${named})` : ""}: `,
    help: [
      [example, `the ${wanted} just thrown`],
      ...new Map(
        kinds.flatMap((kind) =>
          typeof kind === "number" ? [] : [[`${kind.name}:`, distinct(kind.faces).join(", ")]],
        ),
      ),
    ],
    understand: (text) => [
      {
        kind: "dice",
        faces: amending(
          ({ message }) => ({ message: `${message}. Type the ${wanted} just thrown, as in ${example}` }),
          () => parseThrow(text, diceWanted),
        ),
      },
    ],
    format: (input) => (input.kind === "dice" ? formatThrow(input.faces, diceWanted) : ""),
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
