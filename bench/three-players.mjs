import { startGame } from "dicelog";
import { solveForThree } from "./baselines/three-player-pig.mjs";

/**
 * What one of three such bots gives away in a game of Pig, in percentage points of a win, by the exact table.
 * @param {ReturnType<typeof solveForThree>} table
 * @param {{ bot: string, target: number, games: number }} settings
 */
export async function givenAway(table, { bot, target, games }) {
  let cost = 0;
  for (let seed = 0; seed < games; seed++) {
    const started = startGame("pig", {
      players: ["A", "B", "C"].map((name) => `${name}=bot:${bot}`),
      seed: String(seed),
      options: { target },
    });
    const ended = started._tag === "Right" ? await started.right.advance() : started;
    if (ended._tag === "Left") throw new Error(ended.left.message);
    const banks = [0, 0, 0];
    let points = 0;
    for (const event of ended.right.events) {
      if (!("player" in event)) continue;
      const player = Number(event.player);
      const fromMover = [...banks.slice(player), ...banks.slice(0, player)];
      if (points > 0) cost += table.costOf(fromMover, points, event.type === "Passed" ? "pass" : "roll");
      points = event.type === "Rolled" ? Number(event.points) : 0;
      if ("bank" in event) banks[player] = Number(event.bank);
    }
  }
  return (100 * cost) / games / 3;
}

export async function benchThreePlayers() {
  const table = solveForThree(100);
  console.log(
    `\nThe exact shares of three seats in Pig are ${table.opening.map((share) => share.toFixed(6)).join(", ")}.`,
  );
  for (const bot of ["optimal", "hold-at-20-or-goal"])
    console.log(
      `bot:${bot} gives away ${(await givenAway(table, { bot, target: 100, games: 4000 })).toFixed(3)} percentage points a game.`,
    );
}
