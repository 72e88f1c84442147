import { checkSeed, freshSeed, Match } from "@dicelog/engine";
import { checkSeats, checkTellApart, type DiceOrigin, headerFor, nearestSeats } from "@dicelog/engine/game";
import { checkUnused, LogWriter, newLogPath } from "@dicelog/node";
import { defaultPlayers } from "@dicelog/runner";
import { Option } from "commander";
import { gameNamed } from "../catalog.js";
import { botCommandsFrom, Subcommand, seatsFrom } from "../flags.js";
import { optionsFor, withGameFlags } from "../game-flags.js";
import { diceFrom, isManual, type SessionFlags, withSessionFlags } from "../play-flags.js";
import { playLive } from "../play-session.js";
import { withConsole } from "../terminal/standard-console.js";

interface PlayFlags extends SessionFlags {
  readonly players?: string;
  readonly seed?: string;
  readonly log?: string | false;
}

function originFor({ seed, dice }: PlayFlags): DiceOrigin {
  if (dice === undefined) return { source: "seed", seed: checkSeed(seed ?? freshSeed()) };
  return { source: isManual(dice) ? "manual" : "script" };
}

async function play(name: string, flags: PlayFlags): Promise<void> {
  const game = gameNamed(name);
  const options = optionsFor(game);
  const bots = botCommandsFrom(flags);
  const named = flags.players === undefined ? undefined : seatsFrom(game, flags.players, bots);
  const origin = originFor(flags);
  if (named) checkSeats(game, checkTellApart(named).length);
  const opening = game.initialContext({ seats: named?.length ?? nearestSeats(game), options });
  const first = game.standing(opening).dice ?? [];
  const dice = flags.dice === undefined ? undefined : await diceFrom(flags.dice, game, first);
  if (typeof flags.log === "string") checkUnused(flags.log);

  await withConsole(flags.pace, async (console) => {
    const players = named ?? (await defaultPlayers(game, console));
    if (!players) return;
    const match = Match.start(game, headerFor(game, options, players, origin));
    await playLive(dice ? match.with({ dice }) : match, console, flags, async () =>
      flags.log === false
        ? undefined
        : { writer: await LogWriter.create(flags.log ?? newLogPath(game.name)), lines: [] },
    );
  });
}

export const command = new Subcommand()
  .description("play a game, recording it as it goes")
  .argument("<game>", "see dicelog games")
  .option("--players <list>", 'seats in order, as in "Ann,Bob,bot:optimal,Hal=bot:random"')
  .addOption(new Option("--seed <text>", "the same seed always gives the same dice").conflicts("dice"))
  .option("--log <file>", "record here; an existing file is never overwritten")
  .option("--no-log", "record nothing")
  .examples(
    "play pig",
    'play yahtzee --players "Ann,bot:optimal" --coach',
    'play yatzy --players "Ann,Bob,Cleo" --dice manual',
  )
  .action(play);
withGameFlags(withSessionFlags(command));
