// Reasons that hold in any game: what follows a move, up to the next throw, and what that throw risks.
import { counted, itemAt, listWords } from "@dicelog/engine/basics";
import { type Account, type ChartState, type Move, watched } from "@dicelog/engine/game";
import { type Appraiser, bestAmong, formatChance } from "../values.js";
import type { Positions } from "./positions.js";

const MOST_FOLLOWED = 5;

export function chartExplainer(
  positions: Positions,
  appraiser: Appraiser,
  state: ChartState,
  move: Move,
): Account {
  const { stepper } = positions;
  const { game } = stepper;
  const { seat, scores } = game.standing(state.context);
  const gainIn = ({ context }: ChartState): number =>
    itemAt(game.standing(context).scores, seat) - itemAt(scores, seat);
  const endsTurn = ({ awaits }: ChartState): boolean => stepper.passesTurn || awaits === "nothing";

  return watched(game, "its chart", true, (): Account => {
    const followed: string[] = [];
    let now = stepper.step(state, move);
    while (
      !endsTurn(now) &&
      now.awaits === "move" &&
      game.standing(now.context).seat === seat &&
      followed.length < MOST_FOLLOWED
    ) {
      const best = bestAmong(appraiser, now, stepper.movesIn(now));
      followed.push(game.notation.format(best));
      now = stepper.step(now, best);
    }
    const then = followed.length > 0 ? [`Best after it is ${listWords(followed)}.`] : [];
    const subject = followed.length > 0 ? "That" : "It";
    const gain = gainIn(now);
    const scoring =
      gain === 0 ? "" : ` ${gain > 0 ? "adds" : "takes"} ${counted(Math.abs(gain), "point")} and`;
    if (endsTurn(now))
      return {
        figures: { gain, endChance: 1 },
        words: [...then, `${subject}${scoring} ends the ${now.awaits === "nothing" ? "game" : "turn"}.`],
      };
    if (now.awaits !== "dice")
      return { figures: { gain }, words: [...then, `${subject}${scoring} leads to another choice.`] };
    let [endChance, gainIfEnded] = [0, 0];
    positions.eachThrow(now, (next, chance) => {
      if (!endsTurn(next)) return;
      endChance += chance;
      gainIfEnded += chance * (gainIn(next) - gain);
    });
    const dice = stepper.throwsIn(now).sides.length;
    const mean =
      Math.abs(gainIfEnded) < 1e-9
        ? "with no more points"
        : `and ${gainIfEnded > 0 ? "raise" : "lower"} the score by ${Math.abs(gainIfEnded / endChance).toFixed(1)} on average`;
    const risk =
      endChance === 0
        ? "No throw ends the turn at once."
        : `${formatChance(endChance)} of throws end the turn at once, ${mean}.`;
    return {
      figures: { gain, dice, endChance },
      words: [...then, `${subject}${scoring} leads to a throw of ${counted(dice, "die", "dice")}.`, risk],
    };
  });
}
