import { caveatFor } from "@dicelog/coach";
import { MAX_PLAYERS } from "@dicelog/engine/basics";
import { dashed } from "@dicelog/engine/game";
import { prose } from "@dicelog/runner";
import { marked, type Solution, solutionOf } from "@dicelog/solver";
import { gameNamed } from "../catalog.js";
import { type GoalFlag, goalFlag, JSON_FLAG, type JsonFlag, Subcommand, wholeNumber } from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { solving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

function sentenceOn({ unit, horizon, players, value, exact, together }: Solution): string {
  if (horizon === "turn")
    return `with best play, the first turn adds ${marked(value.toFixed(4), exact)} points on average.`;
  if (unit === "points") return `with best play, the expected score is ${marked(value.toFixed(4), exact)}.`;
  const chance = marked(value.toFixed(6), exact);
  if (together) return `all win or lose together.\nWith best play, their chance of winning is ${chance}.`;
  if (players === 1) return `with best play, the chance of winning is ${chance}.`;
  return `with best play on ${players > 2 ? `all ${players}` : "both"} sides, the first player's\nchance of winning is ${chance}.`;
}

async function solve(
  name: string,
  { json, goal, players }: JsonFlag & GoalFlag & { readonly players?: number },
): Promise<void> {
  const game = gameNamed(name);
  const solution = await solutionOf(game, optionsFor(game), { ...solving, goal, players });
  if (json) return showJson(solution);
  const rules = [
    game.name,
    ...Object.entries(solution.options).map(([option, chosen]) => `--${dashed(option)} ${chosen}`),
  ].join(" ");
  const isPlain =
    solution.exact &&
    (solution.unit === "win-chance" || (solution.players === 1 && solution.horizon === "game"));
  await show([
    ...`${rules}: ${sentenceOn(solution)}`.split("\n"),
    ...(isPlain ? [] : [prose(caveatFor({ ...solution, players: [] }))]),
  ]);
}

export const command = new Subcommand()
  .description("give the value of a game under optimal play")
  .argument("<game>", "see dicelog games")
  .addOption(
    wholeNumber(
      "--players <n>",
      "how many play (default: 2, or the nearest that the game allows)",
      1,
      MAX_PLAYERS,
    ),
  )
  .addOption(goalFlag("the game's own, or the turn if it is too big"))
  .option(...JSON_FLAG)
  .examples("solve pig --target 50", "solve yahtzee --joker free", "solve yacht --goal turn")
  .action(solve);
withGameFlags(command);
