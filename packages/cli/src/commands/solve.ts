import { caveatFor } from "@dicelog/coach";
import { capitalised, counted, listWords, MAX_PLAYERS } from "@dicelog/engine/basics";
import { dashed } from "@dicelog/engine/game";
import { prose } from "@dicelog/runner";
import { type Achievement, marked, type Solution, solutionOf, type Trial } from "@dicelog/solver";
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

function figureOf({ unit }: Solution, { mean, interval, games }: Achievement): string {
  const [middle, low, high] = [mean, ...interval].map((figure) =>
    unit === "points" ? figure.toFixed(2) : `${(100 * figure).toFixed(1)}%`,
  );
  return `${middle} (${low} to ${high}, in ${counted(games, "game")})`;
}

/** What the learned player achieved, with 95% intervals. */
function learningLines(
  solution: Solution,
  { games, own, areDuels, trials }: NonNullable<Solution["learning"]>,
): readonly string[] {
  const { unit, players, together, lowestWins } = solution;
  const verb = unit === "points" ? "scores" : "wins";
  const subject = players === 1 ? "It" : `In every seat at once, ${together ? "it" : "the first player"}`;
  const nameOf = (bot: string): string =>
    bot === "greedy" ? "planning each turn (bot:greedy)" : `bot:${bot}`;
  const told = ({ bot, result }: Trial): string => {
    if (!result) return `${capitalised(nameOf(bot))} is too slow to be tried.`;
    const figure = figureOf(solution, result);
    return areDuels
      ? `Against ${nameOf(bot)}, it wins ${figure}.`
      : `By comparison, ${nameOf(bot)} ${verb} ${figure}.`;
  };
  const stronger = trials.filter(({ isStronger }) => isStronger).map(({ bot }) => nameOf(bot));
  return [
    `Since ${solution.reason}, a player has learned it from ${counted(games, "game")} against itself.`,
    ...(own
      ? [`${subject} ${verb} ${figureOf(solution, own)}.${lowestWins ? " Lower is better." : ""}`]
      : []),
    ...trials.map(told),
    ...(areDuels && players > 2 && trials.length > 0 ? [`An equal would win 1 game in ${players}.`] : []),
    ...(stronger.length > 0
      ? [`So it is clearly weaker than ${listWords(stronger)}. A higher --effort may help.`]
      : []),
  ];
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
  if (solution.learning)
    return show([
      `${rules}: learned, not solved.`,
      ...learningLines(solution, solution.learning).map((line) => prose(line)),
    ]);
  if (solution.exploitability !== undefined)
    return show([
      prose(
        `${rules}: at equilibrium, the first player's chance of winning is ${marked(solution.value.toFixed(4), false)}.`,
      ),
      prose(`No other way of playing gains more than ${solution.exploitability.toFixed(6)} against it.`),
    ]);
  const isPlain =
    solution.exact &&
    (solution.unit === "win-chance" || (solution.players === 1 && solution.horizon === "game"));
  await show([
    ...`${rules}: ${sentenceOn(solution)}`.split("\n"),
    ...(isPlain ? [] : [prose(caveatFor({ ...solution, players: [] }))]),
  ]);
}

export const command = new Subcommand()
  .description("give the value of a game under best play, or learn it if it is too big")
  .argument("<game>", "see dicelog games")
  .addOption(
    wholeNumber(
      "--players <n>",
      "how many play (default: 2, or the nearest that the game allows)",
      1,
      MAX_PLAYERS,
    ),
  )
  .addOption(goalFlag("points alone or on a scorecard, and else winning"))
  .option(...JSON_FLAG)
  .examples("solve pig --target 50", "solve yahtzee --joker free", "solve yacht --goal turn")
  .action(solve);
withGameFlags(command);
