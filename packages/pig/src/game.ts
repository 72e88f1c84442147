import type { PresentedGame } from "@dicelog/engine";
import { pigBots } from "./bots.js";
import { merge, openingContext, type PigContext } from "./context.js";
import { type PigEvent, pigEventFields } from "./events.js";
import { pigMachine } from "./machine.js";
import type { PigMove } from "./notation.js";
import { MOVES, PASS, parseMoves, ROLL, WORDS } from "./notation.js";
import { parsePosition, positionFlags } from "./position.js";
import type { PigRules } from "./rules.js";
import { boardOf, gist, narrate } from "./view.js";

export type PigGame = PresentedGame<PigContext, PigMove, PigEvent>;

export function pigGame(rules: PigRules): PigGame {
  return {
    name: rules.name,
    summary: rules.summary,
    options: [{ name: "target", about: "the bank that wins", fallback: 100, least: 1, most: 1000 }],
    machine: pigMachine,
    events: pigEventFields,
    opening: (setup) => openingContext(rules, setup),
    merge,
    seat: ({ seat }) => seat,
    diceWanted: () => rules.dice,
    scores: ({ banks }) => banks,
    position: ({ banks, points, dice }) => ({ banks, points, dice }),
    candidates: () => MOVES,
    moveIn: ({ type }) => (type === "Rolled" ? ROLL : type === "Passed" ? PASS : undefined),
    scoreIn: (event) => ("bank" in event ? event.bank : undefined),
    parseMoves,
    formatMove: ({ type }) => type,
    bots: pigBots,
    solver: async (setup) => (await import("./solver/solver.js")).pigSolver(rules, setup),
    odds: async (setup, strategies) => (await import("./solver/odds.js")).exactOdds(rules, setup, strategies),

    seating: { asksName: true, players: [{ name: "Computer", bot: "hold-at-20" }] },
    help: [
      ["y, yes, roll", "roll again"],
      ["n, no, pass, hold", "bank the turn's points"],
      ["y y n", "answer several prompts at once"],
    ],
    prompt: () => "Roll again?",
    completions: () => [...WORDS.keys()].filter((word) => word.length > 1),
    formatAnswer: ({ type }) => (type === "roll" ? "y" : "n"),
    announceBotMove: ({ type }) => (type === "roll" ? "Rolling again." : "NOT rolling again."),
    narrate,
    gist,
    gistOfMove: () => "rolls again",
    board: boardOf,
    positionFlags,
    parsePosition: (flags, options) => parsePosition(rules, flags, options),
  };
}
