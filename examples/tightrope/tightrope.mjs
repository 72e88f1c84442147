// @ts-check
import { count, rules } from "dicelog";

export default rules({
  name: "tightrope",
  summary: "Add up throws of an eight-sided die, and stop before you pass 20.",
  rules: "Throw as often as you dare. Stop to score the total. Past 20, you fall and score nothing.",
  options: [{ name: "rounds", about: "how many turns each player has", fallback: 3, least: 1, most: 20 }],
  end: { rounds: "rounds" },
  turn: { total: count({ of: 20, atRisk: true }) },
  events: { Rolled: "Throws {dice}, which makes {total}.", Scored: ["Scores {points}.", "Falls!"] },
  steps: {
    throwing: {
      dice: [8],
      thrown({ turn }, [face]) {
        turn.total += face;
      },
      next: { falling: ({ turn }) => turn.total > 20, else: "deciding" },
    },
    deciding: { moves: { stop: "scoring", roll: "throwing" } },
    scoring({ me, turn, log }) {
      me.score += turn.total;
      log("Scored", { points: turn.total });
    },
    falling: ({ log }) => log("Scored", { points: 0 }),
  },
  bots: [{ name: "wary", about: "stops at 15", choose: ({ turn }) => (turn.total >= 15 ? "stop" : "roll") }],
});
