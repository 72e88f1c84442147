import { variantOf } from "dicelog";

const forcedDoubles = variantOf("pig", {
  name: "pig-doubles",
  summary: "Pig, where a double must be rolled again.",
  outcome([a = 0, b = 0]) {
    if (a === 1 || b === 1) return a === b ? "lose-all" : "lose-turn";
    return a === b ? { points: a + b, mustRoll: true } : a + b;
  },
  invariants: {
    "nobody is asked after a double": ({ steps }) =>
      steps.every(
        ({ input, after }) =>
          input.kind !== "dice" || new Set(input.faces).size > 1 || after.awaits !== "move",
      ),
  },
});

const fourRolls = variantOf("yahtzee", {
  name: "yahtzee-four",
  summary: "Yahtzee with four rolls a turn.",
  rolls: 4,
});

export default [forcedDoubles, fourRolls];
