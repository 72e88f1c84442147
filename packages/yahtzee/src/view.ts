import { itemAt } from "@dicelog/engine/basics";
import { type Line, resultLine, type View } from "@dicelog/engine/game";
import { boardOf } from "./board.js";
import { currentRound, rollsMade, type YahtzeeContext } from "./context.js";
import type { YahtzeeEvent } from "./events.js";
import type { YahtzeeMove } from "./moves.js";

function bonusName(bonus: "upper" | "yahtzee"): string {
  return bonus === "upper" ? "upper bonus" : "Yahtzee bonus";
}

function narrate(event: YahtzeeEvent, context: YahtzeeContext, names: readonly string[]): readonly Line[] {
  const { rules, hand } = context;
  switch (event.type) {
    case "TurnStarted": {
      const aside = `Round ${currentRound(context)} of ${rules.rounds}   Total: ${itemAt(context.cards, event.player).total}`;
      return [{ text: `${names[event.player]}'s turn.`, aside, tone: "heading" }];
    }
    case "Rolled": {
      const aside = event.kept.length > 0 ? `(threw ${event.dice.join(" ")})` : undefined;
      return [{ text: `  Roll ${rollsMade(context)}: ${hand.join(" ")}`, aside }];
    }
    case "Scored": {
      const tone = event.points > 0 ? "good" : "bad";
      return [{ text: `  Scores ${event.points} in ${event.box}.`, aside: `Total: ${event.total}`, tone }];
    }
    case "BonusEarned":
      return [
        {
          text: `  Earns the ${bonusName(event.bonus)} of ${event.points}!`,
          aside: `Total: ${event.total}`,
          tone: "good",
        },
      ];
    case "GameEnded":
      return [resultLine(event.winners, event.scores, names)];
  }
}

/** The classroom exercise fixes these words. */
function narrateClassroom(event: YahtzeeEvent, _: YahtzeeContext, names: readonly string[]): readonly Line[] {
  if (event.type === "GameEnded") {
    const winners = event.winners.map((seat) => itemAt(names, seat));
    const tie = winners.length > 1 ? [resultLine(event.winners, event.scores, names)] : [];
    return [...tie, ...winners.map((name): Line => ({ text: `${name} You Won!`, tone: "good" }))];
  }
  const name = itemAt(names, event.player);
  if (event.type === "Rolled")
    return event.dice.map((face) => ({ text: `${name} The value of this dice is ${face}` }));
  if (event.type !== "Scored") return [];
  return [
    { text: `${name} your new ${event.box.replace("-", " ")} value is ${event.points}` },
    { text: `${name} your total score is ${event.total}` },
  ];
}

function gist(event: YahtzeeEvent): string | undefined {
  switch (event.type) {
    case "Rolled":
      return `rolls ${event.dice.join(" ")}`;
    case "Scored":
      return `scores ${event.points} in ${event.box}`;
    case "BonusEarned":
      return `earns the ${bonusName(event.bonus)} of ${event.points}`;
    default:
      return undefined;
  }
}

export type YahtzeeView = View<YahtzeeContext, YahtzeeMove, YahtzeeEvent>;

export const scorecardView: YahtzeeView = {
  narrate,
  board: boardOf,
  gist,
  gistOfMove: (move) =>
    move.type === "keep" ? `keeps ${move.faces.join(" ") || "none"}` : `scores ${move.box}`,
  announce(move) {
    if (move.type === "score") return undefined;
    return move.faces.length > 0 ? `Keeping ${move.faces.join(" ")}.` : "Rolling all five.";
  },
};

export const classroomView: YahtzeeView = { ...scorecardView, narrate: narrateClassroom };
