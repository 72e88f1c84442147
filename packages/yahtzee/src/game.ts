import { ascending, type OptionSpec, type PresentedGame } from "@dicelog/engine";
import { right } from "fp-ts/lib/Either.js";
import { boardOf } from "./board.js";
import { greedy } from "./bots.js";
import { diceWanted, jokerIn, merge, openingContext, totalsOf, type YahtzeeContext } from "./context.js";
import { type YahtzeeEvent, yahtzeeEventFields } from "./events.js";
import { yahtzeeMachine } from "./machine.js";
import { candidates, type YahtzeeMove } from "./moves.js";
import { gist, narrate, narrateClassroom } from "./narration.js";
import { completions, explainRefusal, formatMove, parseMoves, prompt } from "./notation.js";
import { parsePosition, positionFlags, scoreHand } from "./position.js";
import type { YahtzeeRules } from "./rules.js";

export type YahtzeeGame = PresentedGame<YahtzeeContext, YahtzeeMove, YahtzeeEvent>;

const JOKER: OptionSpec = {
  name: "joker",
  about: "where a further Yahtzee may go",
  fallback: "forced",
  choices: ["forced", "free"],
};

function moveIn(event: YahtzeeEvent): YahtzeeMove | undefined {
  if (event.type === "Rolled") return { type: "keep", faces: ascending(event.kept) };
  return event.type === "Scored" ? { type: "score", box: event.box } : undefined;
}

function positionOf({ rules, hand, rollsLeft, cards }: YahtzeeContext): Readonly<Record<string, unknown>> {
  return {
    hand,
    rerolls: rollsLeft,
    cards: cards.map(({ points, upper, total }) => ({
      boxes: Object.fromEntries(rules.boxes.map(({ name }, box) => [name, points[box]])),
      upper,
      total,
    })),
  };
}

export function classroomGame(rules: YahtzeeRules): YahtzeeGame {
  return {
    name: rules.name,
    summary: rules.summary,
    options: rules.yahtzeeBox === undefined ? [] : [JOKER],
    machine: yahtzeeMachine,
    events: yahtzeeEventFields,
    opening: (setup) => openingContext(rules, setup),
    merge,
    seat: ({ seat }) => seat,
    diceWanted,
    scores: totalsOf,
    position: positionOf,
    candidates,
    moveIn,
    scoreIn: (event) => ("total" in event ? event.total : undefined),
    parseMoves: (text) => parseMoves(rules, text),
    formatMove,
    explainRefusal,

    seating: { asksName: false, players: [{ name: "John" }, { name: "Amy" }] },
    help: [],
    prompt,
    completions,
    formatAnswer: formatMove,
    announceBotMove: (move) =>
      move.type === "score"
        ? undefined
        : move.faces.length > 0
          ? `RecordingSink ${move.faces.join(" ")}.`
          : "Rolling all five.",
    narrate: (event, _, names) => narrateClassroom(event, names),
    gist,
    gistOfMove: (move) =>
      formatMove(move)
        .replace(/^roll$/, "keep none")
        .replace(" ", "s "),
    board: boardOf,
    positionFlags: [],
    scoreHand: (faces) => scoreHand(rules, faces),
  };
}

/** The same chart, with all that decisions call for: a prompt's help, bots and a solver. */
export function scorecardGame(rules: YahtzeeRules): YahtzeeGame {
  return {
    ...classroomGame(rules),
    bots: [greedy],
    async solver(setup) {
      const { yahtzeeSolver } = await import("./solver/solver.js");
      return right(yahtzeeSolver(rules, jokerIn(setup)));
    },
    seating: { asksName: true, players: [{ name: "Computer", bot: "greedy" }] },
    help: [
      ["keep 3 3 5", "keep those faces and roll the rest (also keep 335)"],
      ["roll", "roll all five again"],
      ["score full-house", "fill a box (also full house, fh, or just the start of its name)"],
    ],
    narrate,
    positionFlags,
    parsePosition: (flags, options) => parsePosition(rules, flags, options),
  };
}
