// Prints the microseconds that the library takes for a move or a roll, in a seeded game of the given length.
import { startGame, unwrap } from "dicelog";

const STEPS = 50_000;

/** @param {import("dicelog").GameState} state */
const next = (state) => unwrap(state.awaits === "dice" ? state.roll() : state.move("roll"));

let game = unwrap(startGame("pig", { players: ["Ann", "Bob"], seed: "bench" }));
while (game.events.length < Number(process.argv[2]) || game.awaits !== "move") game = next(game);

let start = 0;
for (let step = -STEPS; step < STEPS; step += 2) {
  if (step === 0) start = performance.now();
  next(next(game));
}
process.stdout.write(`${(1000 * (performance.now() - start)) / STEPS}`);
