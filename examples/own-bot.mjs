import { startGame, unwrap } from "dicelog";

const start = unwrap(
  startGame("pig", {
    players: ["bot:timid", "bot:hold-at-20"],
    seed: "42",
    bots: { timid: ({ position }) => (position.points >= 10 ? "pass" : "roll") },
  }),
);
const end = unwrap(await start.advance());
console.log(end.winners, end.scores);
