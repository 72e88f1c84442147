// Prints the seconds that each hint takes in one game of Farkle, in a fresh process.
import { startGame } from "dicelog";

/** @type {number[]} */
const seconds = [];
for (
  let next = startGame("farkle", { players: ["Ann", "Bob"], seed: process.argv[2] });
  next._tag === "Right";
) {
  const state = next.right;
  const start = seconds.length === 0 ? 0 : performance.now();
  const advice = state.awaits === "move" ? await state.advise() : undefined;
  if (advice) seconds.push((performance.now() - start) / 1000);
  next = advice?._tag === "Right" ? state.move(advice.right.moves[0]?.move ?? "") : state.roll();
}
console.log(JSON.stringify(seconds));
