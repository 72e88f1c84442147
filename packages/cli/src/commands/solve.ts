import { caveatFor, solutionOf } from "@dicelog/analysis";
import { wrap } from "@dicelog/runner";
import type { Command } from "commander";
import { orRefuse } from "../exit.js";
import { gameNamed, JSON_FLAG, type JsonFlag, optionsFor, withExamples, withGameOptions } from "../flags.js";
import { tables } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

async function solve(name: string, flags: JsonFlag): Promise<void> {
  const game = gameNamed(name);
  const solution = orRefuse(await solutionOf(game, optionsFor(game, flags), tables));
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
    ...wrap(caveatFor(unit)),
  ]);
}

export function addSolve(program: Command): void {
  const command = program
    .command("solve")
    .description("give the value of a game under optimal play")
    .argument("<game>", "see dicelog games")
    .option(...JSON_FLAG)
    .action(solve);
  withExamples(withGameOptions(command), "solve pig --target 50", "solve yahtzee --joker free");
}
