import { botChance, type Chooser, randomChooser, strategyChooser } from "@dicelog/engine";
import { listWords, quote, refuse, refuseMisspelt } from "@dicelog/engine/basics";
import {
  type BotKind,
  catalogued,
  type Game,
  hasDecisions,
  hasOwnSolver,
  ownBotNames,
  type Setup,
  type Strategy,
  strategyNamed,
} from "@dicelog/engine/game";
import type { Solving } from "../cache/tables.js";
import { coachsGoalOf, hasBothGoals } from "../goals.js";
import { mixesFor, mixingBy } from "../mixes.js";
import { valuationFor } from "../valuation.js";
import { bestPlayBy, type Preparing } from "./best-play.js";

type BotListing = Pick<BotKind, "name" | "about">;

const OPTIMAL = { name: "optimal", about: "plays the best move that can be solved or learned" };
const TO_WIN = {
  name: "to-win",
  about: "plays for the best chance of winning, and for points once that is decided",
};
const MIXING = {
  name: OPTIMAL.name,
  about:
    "mixes its moves as the equilibrium does, or where the game is too big for that, plays as the computer does",
};
const GREEDY = { name: "greedy", about: "plays for the most points from each turn" };
const CASUAL = { name: "casual", about: "plays as the computer does, but makes one move in four at random" };
const SLIP_CHANCE = 1 / 4;
const RANDOM = { name: "random", about: "picks any legal move" };

/** The bots that solvers bring. A game's own bot keeps its name, unless the game has its own solver too. */
function solverBotsOf(game: Game): readonly BotListing[] {
  if (!hasDecisions(game)) return [];
  const isFree = ({ name }: BotListing): boolean => !strategyNamed(game.bots, name);
  if (game.secrets) return [MIXING].filter(isFree);
  return [
    ...[GREEDY].filter(isFree),
    ...(hasOwnSolver(game) || isFree(OPTIMAL) ? [OPTIMAL] : []),
    ...(hasBothGoals(game, 2) ? [TO_WIN] : []),
  ];
}

export function computerOf(game: Game): string {
  return catalogued(game).seating.players[0]?.bot ?? RANDOM.name;
}

/** The bots that pick moves at random. A game's own bot keeps its name. */
function chancyBotsOf(game: Game): readonly BotListing[] {
  const hasCasual = computerOf(game) !== RANDOM.name && !strategyNamed(game.bots, CASUAL.name);
  return hasCasual ? [CASUAL, RANDOM] : [RANDOM];
}

export function isChancy(game: Game, name: string): boolean {
  return chancyBotsOf(game).some((bot) => bot.name === name);
}

/** The bots to offer someone who wants only to say how hard the game should be. */
export function levelsOf(game: Game): Readonly<Record<"easy" | "normal" | "hard", string>> {
  const names = botsOf(game).map(({ name }) => name);
  const first = (...wanted: string[]): string => wanted.find((name) => names.includes(name)) ?? RANDOM.name;
  // With secrets, optimal may be no more than the computer, which is the first of the game's own bots.
  const usual = (game.secrets && ownBotNames(game).at(-1)) || computerOf(game);
  return {
    easy: isChancy(game, CASUAL.name) ? CASUAL.name : RANDOM.name,
    normal: usual === RANDOM.name ? first(GREEDY.name) : usual,
    hard: game.secrets && usual === RANDOM.name ? usual : first(TO_WIN.name, OPTIMAL.name),
  };
}

export function botsOf(game: Game): readonly BotListing[] {
  return [...game.bots, ...solverBotsOf(game), ...chancyBotsOf(game)].map(({ name, about }) => ({
    name,
    about,
  }));
}

export function checkBot(game: Game, name: string): void {
  if (!isChancy(game, name) && !needsSolver(game, name) && !strategyNamed(game.bots, name))
    unknownBot(game, name);
}

function unknownBot(game: Game, name: string): never {
  const names = botsOf(game).map((bot) => bot.name);
  const word = (hint: string): string =>
    `${game.name} has no bot ${quote(name)}.${hint} It has ${listWords(names)}`;
  return refuseMisspelt("usage", name, names, word);
}

export function needsSolver(game: Game, name: string): boolean {
  return solverBotsOf(game).some((bot) => bot.name === name);
}

/** Any built-in bot that is not chancy. */
export async function strategyFor(
  game: Game,
  setup: Setup,
  name: string,
  solving: Solving,
): Promise<Preparing<Strategy>> {
  if (!needsSolver(game, name)) return strategyNamed(game.bots, name) ?? unknownBot(game, name);
  if (game.secrets) {
    const mixes = await mixesFor(game, setup, solving);
    if (typeof mixes !== "string") return mixingBy(mixes);
    return (
      strategyNamed(game.bots, ownBotNames(game)[0] ?? "") ??
      refuse("unsupported", `${game.name} has no optimal bot, since ${mixes}`)
    );
  }
  const preferred =
    name === GREEDY.name ? "turn" : name === TO_WIN.name ? coachsGoalOf(game, setup.seats) : undefined;
  return bestPlayBy(await valuationFor(game, setup, solving, { preferred }));
}

export async function builtInBot(
  game: Game,
  setup: Setup,
  name: string,
  solving: Solving,
): Promise<Preparing<{ readonly choose: Chooser }>> {
  if (name === "random") return { choose: randomChooser(game) };
  if (isChancy(game, name)) {
    const { choose, prepare } = await builtInBot(game, setup, computerOf(game), solving);
    const atRandom = randomChooser(game);
    const slips = (seq: number, seed: string): boolean =>
      botChance(`casual:${seed}`, seq - 1)() < SLIP_CHANCE;
    return {
      choose: (state, seq, seed) => (slips(seq, seed) ? atRandom : choose)(state, seq, seed),
      prepare,
    };
  }
  const strategy = await strategyFor(game, setup, name, solving);
  return {
    choose: strategyChooser(game, strategy),
    prepare: needsSolver(game, name) ? strategy.prepare : undefined,
  };
}
