import { count, rules } from "dicelog";

export default rules({
  name: "hoard",
  summary: "Draw dice from a bag, and steal a dragon's gold. Flee before the third fire.",
  rules: [
    "Draw three dice from the bag, and throw them. Green dice are kind, amber ones less so, and red ones are dangerous.",
    "Gold is yours, if you get away with it. At the third fire of a turn you are burnt, and lose that turn's gold. A step does nothing, and its die stays in your hand.",
    "After each throw, flee to bank your gold, or stay: draw back up to three dice, and throw again. If the bag runs out, the dice that showed gold go back in.",
  ],
  seats: { least: 2, most: 8 },
  options: [{ name: "target", about: "the gold for a last round", fallback: 13, least: 1, most: 50 }],
  end: { target: "target", finish: "round" },
  bag: {
    dice: {
      green: { count: 6, faces: ["gold", "gold", "gold", "step", "step", "fire"] },
      amber: { count: 4, faces: ["gold", "gold", "step", "step", "fire", "fire"] },
      red: { count: 3, faces: ["gold", "step", "step", "fire", "fire", "fire"] },
    },
    stays: ["step"],
    lost: ["fire"],
  },
  turn: { gold: count({ atRisk: true }), fires: count({ of: 3 }) },
  events: {
    Holds: "Holds {gold} gold, with {fires} of 3 fires.",
    Escaped: "Escapes with {gold} gold.",
    Burnt: ["Burnt! {lost} gold is lost.", "Burnt!"],
  },
  steps: {
    throwing: {
      draw: 3,
      drawn({ turn }, dice) {
        turn.gold += dice.filter(({ face }) => face === "gold").length;
        turn.fires += dice.filter(({ face }) => face === "fire").length;
      },
      next: { burning: ({ turn }) => turn.fires >= 3, else: "holding" },
    },
    holding: { play: ({ log }) => log("Holds"), next: "deciding" },
    deciding: {
      moves: {
        flee({ me, turn, log }) {
          me.score += turn.gold;
          log("Escaped");
        },
        stay: "throwing",
      },
    },
    burning: ({ turn, log }) => log("Burnt", { lost: turn.gold }),
  },
  bots: [
    {
      name: "timid",
      about: "flees with any gold at the second fire",
      choose: ({ turn: { gold, fires } }) => ((gold > 0 && fires === 2) || gold > 5 ? "flee" : "stay"),
    },
  ],
  invariants: {
    "nobody decides after the third fire": ({ steps }) =>
      steps.every(({ after }) => after.awaits !== "move" || after.context.turn.fires < 3),
  },
});
