// Can't Stop is by Sid Sackson.
import { dice, rules, sum, tracks } from "dicelog";
import { ruleOf28 } from "./rule-of-28.mjs";

/** @type {Record<number, number>} */
const TOPS = { 2: 3, 3: 5, 4: 7, 5: 9, 6: 11, 7: 13, 8: 11, 9: 9, 10: 7, 11: 5, 12: 3 };
const COLUMNS = Object.keys(TOPS).map(Number);

export default rules({
  name: "cant-stop",
  title: "Can't Stop",
  summary: "Pair four dice to climb their columns, and stop before you slip. Three columns win.",
  rules: [
    "Throw four dice, split them into two pairs, and climb a step in the column of each pair's sum. A turn may use three columns. Climb both if you can, and otherwise either. If you can climb neither with any split, the turn's steps are lost.",
    "After a climb, roll again or stop. Stopping keeps your steps, and claims each column whose top you have reached. A claimed column scores 1, and is closed to everyone. The game is by Sid Sackson.",
  ],
  seats: { most: 4 },
  end: { target: 3, alone: "turns" },
  player: { camps: tracks(TOPS, { label: "Columns" }) },
  turn: { steps: tracks(TOPS), hand: dice() },
  events: {
    Bust: "No pair can climb, so the turn's steps are lost.",
    Stopped: ["Claims {columns}!", "Stops."],
  },
  steps: {
    throwing: { dice: { hand: 4 }, next: "pairing" },
    pairing: {
      moves: {
        climb: {
          pick: "steps",
          choices({ me, players, turn: { steps, hand } }) {
            /** @param {number[]} columns */
            const fit = (columns) =>
              COLUMNS.filter((column) => steps[column] > 0 || columns.includes(column)).length <= 3 &&
              columns.every((column) => {
                const reached = me.camps[column] + steps[column] + (columns[0] === columns[1] ? 2 : 1);
                return reached <= TOPS[column] && players.every(({ camps }) => camps[column] < TOPS[column]);
              });
            const splits = hand.slice(1).map((face) => [hand[0] + face, sum(hand) - hand[0] - face]);
            return splits.flatMap((split) => (fit(split) ? [split] : split.map((one) => [one]).filter(fit)));
          },
          play({ turn }, columns) {
            for (const column of columns) turn.steps[column]++;
            turn.hand = [];
          },
        },
      },
      stuck: "bust",
      next: "deciding",
    },
    deciding: { moves: { stop: "stopping", roll: "throwing" } },
    stopping({ me, turn, log }) {
      for (const column of COLUMNS) me.camps[column] += turn.steps[column];
      const columns = COLUMNS.filter((column) => turn.steps[column] > 0 && me.camps[column] === TOPS[column]);
      me.score += columns.length;
      log("Stopped", { columns });
    },
  },
  bots: [ruleOf28(TOPS)],
});
