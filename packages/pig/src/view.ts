import { counted, itemAt, sum } from "@dicelog/engine/basics";
import { type Board, dieShowing, type Line, resultLine, type View } from "@dicelog/engine/game";
import { bankOf, type PigContext } from "./context.js";
import type { PigEvent } from "./events.js";
import { PASS, type PigMove, ROLL } from "./moves.js";
import { gainIn, isDouble, mustRollAfter } from "./rules.js";

function standing(points: number | undefined, bank: number): string {
  return `${(points === undefined ? "" : `Points: ${points}`).padEnd(12)} Bank: ${bank}`;
}

function showRoll(dice: readonly number[]): string {
  return dice.length === 1 ? `${dice[0]}` : `${dice.join(" + ")} = ${sum(dice)}`;
}

function narrate(event: PigEvent, context: PigContext, names: readonly string[]): readonly Line[] {
  if (event.type === "GameEnded") return [resultLine(event.winners, event.scores, names)];
  const bank = itemAt(context.banks, event.player);
  switch (event.type) {
    case "TurnStarted":
      return [{ text: `${names[event.player]}'s turn.`, aside: standing(0, bank), tone: "heading" }];
    case "Rolled": {
      const roll = { text: `  Roll: ${showRoll(event.dice)}`, aside: standing(event.points, bank) };
      const outcome = context.rules.outcome(event.dice);
      const gain = gainIn(outcome) ?? sum(event.dice);
      const counts = `  ${isDouble(event.dice) ? "A double: it" : "It"} counts ${gain}.`;
      return [
        roll,
        ...(gain === sum(event.dice) ? [] : [{ text: counts, tone: "good" } as const]),
        ...(mustRollAfter(outcome) ? [{ text: "  That must be rolled again." }] : []),
      ];
    }
    case "Passed":
      return [{ text: "  Passing.", aside: standing(0, bank), tone: "good" }];
    case "LostTurn":
      return [{ text: "  LOSE TURN POINTS", aside: standing(undefined, bank), tone: "bad" }];
    case "LostAll":
      return [{ text: "  LOSE ALL POINTS", aside: standing(undefined, bank), tone: "bad" }];
  }
}

function gist(event: PigEvent): string | undefined {
  switch (event.type) {
    case "Rolled":
      return `rolls ${showRoll(event.dice)}`;
    case "Passed":
      return `banks ${event.points}, making ${event.bank}`;
    case "LostTurn":
      return event.lost > 0 ? `loses ${counted(event.lost, "point")}` : "loses the turn";
    case "LostAll":
      return `loses everything (${event.lost})`;
    default:
      return undefined;
  }
}

function board(context: PigContext): Board<PigMove> {
  const { rules, banks, seat, points, target, dice } = context;
  return {
    caption: `${counted(points, "point")} in hand, ${bankOf(context)} banked`,
    dice: dice.map((face) => dieShowing(rules.sides, face)),
    buttons: [
      { label: `Bank ${points}`, move: PASS, key: "b" },
      { label: "Roll", move: ROLL, key: "r" },
    ],
    race: {
      goal: target,
      lanes: banks.map((banked, lane) => ({ banked, atRisk: lane === seat ? points : 0 })),
    },
  };
}

export const pigView: View<PigContext, PigMove, PigEvent> = {
  narrate,
  board,
  gist,
  gistOfMove: () => "rolls again",
  announce: ({ type }) => (type === "roll" ? "Rolling again." : "NOT rolling again."),
};
