import {
  checkSeed,
  type Dice,
  type DiceOrigin,
  freshSeed,
  headerFor,
  Match,
  orRefuse,
  seededDice,
} from "@dicelog/engine";
import { checkUnused, LogWriter, newLogPath } from "@dicelog/node";
import { defaultPlayers } from "@dicelog/runner";
import { type Command, Option } from "commander";
import { gameNamed } from "../catalog.js";
import { botCommandsFrom, seatsFrom, withExamples } from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { diceFrom, type SessionFlags, withSessionFlags } from "../play-flags.js";
import { playLive } from "../play-session.js";
import { withConsole } from "../terminal/standard-console.js";

interface PlayFlags extends SessionFlags {
  readonly players?: string;
  readonly seed?: string;
  readonly log?: string | false;
}

async function diceFor(flags: PlayFlags): Promise<{ dice: Dice | "manual"; origin: DiceOrigin }> {
  if (flags.dice === undefined) {
    const seed = orRefuse(checkSeed(flags.seed ?? freshSeed()));
    return { dice: seededDice(seed), origin: { source: "seed", seed } };
  }
  const dice = await diceFrom(flags.dice);
  return { dice, origin: { source: dice === "manual" ? "manual" : "script" } };
}

async function play(name: string, flags: PlayFlags): Promise<void> {
  const game = gameNamed(name);
  const options = optionsFor(game);
  const bots = botCommandsFrom(flags);
  const named = flags.players === undefined ? undefined : seatsFrom(game, flags.players, bots);
  const { dice, origin } = await diceFor(flags);
  if (typeof flags.log === "string") orRefuse(checkUnused(flags.log));

  await withConsole(flags.pace, async (console) => {
    const players = named ?? (await defaultPlayers(game, console));
    if (!players) return;
    await playLive({
      game,
      match: new Match(game, headerFor(game, options, players, origin)),
      console,
      dice,
      flags,
      openLog: async () =>
        flags.log === false
          ? undefined
          : orRefuse(await LogWriter.create(flags.log ?? orRefuse(newLogPath(game.name)))),
    });
  });
}

export function addPlay(program: Command): void {
  const command = program
    .command("play")
    .description("play a game, recording it as it goes")
    .argument("<game>", "see dicelog games")
    .option("--players <list>", 'seats in order, as in "Ann,Bob,bot:optimal,Hal=bot:random"')
    .addOption(new Option("--seed <text>", "the same seed always gives the same dice").conflicts("dice"))
    .option("--log <file>", "record here; an existing file is never overwritten")
    .option("--no-log", "record nothing")
    .action(play);
  withExamples(
    withGameFlags(withSessionFlags(command)),
    "play pig",
    'play yahtzee --players "Ann,bot:optimal" --coach',
    'play yatzy --players "Ann,Bob,Cleo" --dice manual',
  );
}
