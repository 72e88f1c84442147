import { itemAt, problemIn, quote, refuse } from "@dicelog/engine/basics";
import type { Strategy } from "@dicelog/engine/game";
import { tabulate } from "@dicelog/runner";
import { isChancy, strategyFor } from "@dicelog/solver";
import { isLeft } from "fp-ts/lib/Either.js";
import { gameNamed } from "../catalog.js";
import { JSON_FLAG, type JsonFlag, Subcommand, seatsFrom } from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { solving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

function cannot(reason: string): never {
  return refuse("usage", `${reason}. Use dicelog simulate to estimate them`);
}

async function odds(name: string, flags: JsonFlag & { readonly players: string }): Promise<void> {
  const game = gameNamed(name);
  if (!game.odds) cannot(`${game.name} has no exact odds`);
  const players = seatsFrom(game, flags.players);
  const setup = { seats: players.length, options: optionsFor(game) };
  const strategies: Strategy[] = [];
  for (const { name, bot } of players) {
    if (bot === undefined)
      refuse("usage", `${quote(name)} is a person, and only bots can play here; seat one as bot:NAME`);
    if (isChancy(game, bot)) cannot(`exact odds need deterministic bots, and ${bot} is not one`);
    const unsolved = (error: unknown): never =>
      cannot(`there are no exact odds: ${problemIn(error).message}`);
    strategies.push(await strategyFor(game, setup, bot, solving).catch(unsolved));
  }
  const chances = await game.odds(setup, strategies);
  if (isLeft(chances)) cannot(chances.left.message);
  if (flags.json)
    return showJson({ winChances: chances.right, players: players.map((player) => player.name) });
  const rows = players.map((player, seat) => [
    `${seat + 1}`,
    player.name,
    itemAt(chances.right, seat).toFixed(6),
  ]);
  await show(tabulate([["Seat", "Bot", "Chance of winning"], ...rows], "llr"));
}

export const command = new Subcommand()
  .description("give two Pig bots' exact chances of winning")
  .argument("<game>", "one of the Pigs")
  .requiredOption("--players <list>", "two deterministic built-in bots, in order of play")
  .option(...JSON_FLAG)
  .examples("odds pig --players bot:optimal,bot:hold-at-20")
  .action(odds);
withGameFlags(command);
