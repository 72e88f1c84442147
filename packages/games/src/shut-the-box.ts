import { sum } from "@dicelog/engine/basics";
import { builtInRules, count, setsMaking, tiles, without } from "@dicelog/rules";

export const shutTheBox = builtInRules({
  name: "shut-the-box",
  title: "Shut the Box",
  summary: "Throw two dice, and shut tiles that add up to them. The lowest total left up wins.",
  rules: `Your turn begins with tiles 1 to {tiles} up. Throw two dice, shut any tiles that add up to their sum, and throw again.
    Once no tile above 6 is up, you may throw one die or two. When no tiles make the sum, you score those that are still up.`,
  options: [{ name: "tiles", about: "the highest tile", fallback: 9, least: 7, most: 12 }],
  lowestWins: true,
  end: { rounds: 1 },
  turn: { up: tiles({ to: "tiles" }), total: count({ label: "To shut" }) },
  events: { Shut: "Shuts {tiles}.", Scored: ["Stuck, with {points} left up.", "The box is shut!"] },
  begin({ me, turn }) {
    me.score = sum(turn.up);
  },
  steps: {
    throwing: { dice: { total: 2 }, next: "shutting" },
    throwingOne: { dice: { total: 1 }, next: "shutting" },
    shutting: {
      moves: {
        shut: {
          pick: "up",
          choices: ({ turn }) => setsMaking(turn.up, turn.total),
          play({ turn, log }, tiles) {
            turn.up = without(turn.up, tiles);
            turn.total = 0;
            log("Shut", { tiles });
          },
        },
      },
      stuck: "scoring",
      next: {
        scoring: ({ turn }) => turn.up.length === 0,
        choosing: ({ turn }) => turn.up.every((tile) => tile <= 6),
        else: "throwing",
      },
    },
    choosing: { moves: { "throw 1": "throwingOne", "throw 2": "throwing" } },
    scoring({ me, turn, log }) {
      me.score = sum(turn.up);
      log("Scored", { points: me.score });
    },
  },
  bots: [
    {
      name: "highest",
      about: "shuts the highest tiles that it can, and throws one die when 6 or less is up",
      choose: ({ turn }, [first, second]) => (first?.type === "throw 1" && sum(turn.up) > 6 ? second : first),
    },
  ],
});
