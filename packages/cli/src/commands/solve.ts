import { caveatFor, solutionOf } from "@dicelog/analysis";
import { prose } from "@dicelog/runner";
import { gameNamed } from "../catalog.js";
import { JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { solving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

async function solve(name: string, flags: JsonFlag): Promise<void> {
  const game = gameNamed(name);
  const solution = await solutionOf(game, optionsFor(game), solving);
  if (flags.json) return showJson(solution);
  const { unit, value, options } = solution;
  const rules = [
    game.name,
    ...Object.entries(options).map(([option, chosen]) => `--${option} ${chosen}`),
  ].join(" ");
  if (unit === "win-chance") {
    return show([
      `${rules}: with best play on both sides, the first player's`,
      `chance of winning is ${value.toFixed(6)}.`,
    ]);
  }
  await show([
    `${rules}: with best play, the expected score is ${value.toFixed(4)}.`,
    prose(caveatFor(solution)),
  ]);
}

export const command = new Subcommand()
  .description("give the value of a game under optimal play")
  .argument("<game>", "see dicelog games")
  .option(...JSON_FLAG)
  .examples("solve pig --target 50", "solve yahtzee --joker free")
  .action(solve);
withGameFlags(command);
