// Qwixx is by Steffen Benndorf.
import { boxes, count, dice, rules, sum, tiles, without } from "dicelog";
import { tidy } from "./tidy.mjs";

const UP = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];
const ROWS = { red: UP, yellow: UP, green: UP.toReversed(), blue: UP.toReversed() };
/** @typedef {keyof typeof ROWS} Row */

/** @type {(sheet: Record<Row, readonly number[]>, row: Row, box: number) => [Row, number][]} */
const offer = (sheet, row, box) => (box !== ROWS[row][10] || sheet[row].length >= 5 ? [[row, box]] : []);

/** @type {(me: { score: number, sheet: Record<Row, number[]> }, table: { open: Row[] }, row: Row, box: number) => void} */
function cross(me, table, row, box) {
  const crosses = me.sheet[row].push(box);
  me.score += box === ROWS[row][10] ? 2 * crosses + 1 : crosses;
  if (box === ROWS[row][10]) table.open = without(table.open, [row]);
}

/** @type {(game: { table: { open: readonly Row[] }, players: readonly { misses: number }[] }) => boolean} */
const isOver = ({ table, players }) => table.open.length <= 2 || players.some(({ misses }) => misses === 4);

export default rules({
  name: "qwixx",
  summary: "Cross numbers from left to right in four rows. Everyone plays on every throw.",
  rules: [
    "The thrower throws two white dice and a die for each open row. First, everyone may cross the white sum in any open row. Then the thrower may cross a white die plus a coloured die, in that colour's row. A thrower who crosses nothing takes a miss.",
    "A cross must lie to the right of its row's last one. A row's last number needs five crosses there already. It counts as two, and closes the row for everyone.",
    "The game ends at once when two rows are closed, or someone has four misses. A row's first cross scores 1, its second 2 more, and so on. A miss costs 5. The game is by Steffen Benndorf.",
  ],
  seats: { most: 5 },
  end: { when: isOver },
  player: { sheet: boxes(ROWS, { leftToRight: true }), misses: count({ of: 4 }) },
  table: { open: tiles({ of: ["red", "yellow", "green", "blue"], label: "Open rows" }) },
  turn: {
    white: dice(),
    red: dice(),
    yellow: dice(),
    green: dice(),
    blue: dice(),
    crosses: count({ hidden: true }),
  },
  events: { Missed: "Takes a miss, which costs 5." },
  steps: {
    throwing: {
      dice: ({ table }) => ({ white: 2, ...Object.fromEntries(table.open.map((row) => [row, 1])) }),
      next: "white",
    },
    white: {
      task: "Everyone may cross the sum of the white dice.",
      everyone: true,
      moves: {
        cross: {
          pick: "sheet",
          choices: ({ me, table, turn }) =>
            table.open.flatMap((row) => offer(me.sheet, row, sum(turn.white))),
          play({ me, table, turn, seat, mover }, [row, box]) {
            cross(me, table, row, box);
            if (seat === mover) turn.crosses++;
          },
        },
        pass: {},
      },
      next: { done: isOver, else: "coloured" },
    },
    coloured: {
      task: "The thrower may cross a white die plus a coloured one.",
      moves: {
        cross: {
          pick: "sheet",
          choices: ({ me, table, turn }) =>
            table.open.flatMap((row) =>
              turn.white.flatMap((die) => offer(me.sheet, row, die + turn[row][0])),
            ),
          play: ({ me, table }, [row, box]) => cross(me, table, row, box),
        },
        pass: { next: { missing: ({ turn }) => turn.crosses === 0, else: "done" } },
      },
    },
    missing({ me, log }) {
      me.misses++;
      me.score -= 5;
      log("Missed");
    },
  },
  bots: [tidy(ROWS)],
});
