// A Pig bot: it passes at 20 points, or sooner if that wins.
import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const { options, seat, position } = JSON.parse(line);
  const wins = position.banks[seat] + position.points >= options.target;
  console.log(JSON.stringify({ move: wins || position.points >= 20 ? "pass" : "roll" }));
}
