import { existsSync } from "node:fs";
import { adviseOn, caveatFor } from "@dicelog/analysis";
import { games } from "@dicelog/api";
import type { ChartState, PresentedGame, Setup } from "@dicelog/engine";
import { cutAfter, finalState, setupOf, suggestion } from "@dicelog/engine";
import { adviceLines, wrap } from "@dicelog/runner";
import type { Command } from "commander";
import { orRefuse, refuseUsage } from "../exit.js";
import {
  GAME_OPTIONS,
  gameNamed,
  givenFlags,
  JSON_FLAG,
  type JsonFlag,
  optionsFor,
  uniqueByName,
  wholeNumber,
  withExamples,
  withGameOptions,
} from "../flags.js";
import { type GameFlag, gameFlag, openLog, pathOrLatest } from "../logs.js";
import { tables } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

interface AdviseFlags extends GameFlag, JsonFlag {
  readonly to?: number;
}

interface Question {
  readonly game: PresentedGame;
  readonly setup: Setup;
  readonly state: ChartState;
  readonly mover: string;
}

const POSITION_FLAGS = uniqueByName(games.flatMap(({ positionFlags }) => positionFlags));

function fromFlags(game: PresentedGame, flags: AdviseFlags): Question {
  if (flags.to !== undefined || flags.game !== undefined)
    refuseUsage("--to and --game are for a log, not a position");
  if (!game.parsePosition) refuseUsage(`${game.name} has no decisions to advise on`);
  const given = givenFlags(flags, POSITION_FLAGS);
  const stray = Object.keys(given).find((flag) => !game.positionFlags.some(({ name }) => name === flag));
  if (stray !== undefined) refuseUsage(`a position in ${game.name} has no --${stray}`);
  const options = optionsFor(game, flags);
  const { seats, state } = orRefuse(game.parsePosition(given, options));
  return { game, setup: { seats, options }, state, mover: "To move" };
}

async function fromLog(path: string | undefined, flags: AdviseFlags): Promise<Question> {
  const recording = orRefuse(cutAfter((await openLog(pathOrLatest(path), flags)).recording, flags.to));
  const { game, header } = recording;
  const state = finalState(recording);
  if (game.solver && state.awaits === "nothing")
    refuseUsage("the game is over; give --to SEQ for an earlier point, or use review");
  return {
    game,
    setup: setupOf(header),
    state,
    mover: `${header.players[game.seat(state.context)]?.name} to move`,
  };
}

/** A near miss counts too, unless there is such a file, so that a typo gets its suggestion. */
function namesAGame(subject = ""): boolean {
  const names = games.map(({ name }) => name);
  return (
    names.includes(subject) ||
    (/^[\w-]+$/.test(subject) && suggestion(subject, names) !== "" && !existsSync(subject))
  );
}

async function advise(subject: string | undefined, flags: AdviseFlags): Promise<void> {
  const [describing] = Object.keys(givenFlags(flags, [...POSITION_FLAGS, ...GAME_OPTIONS]));
  const isPosition = describing !== undefined || namesAGame(subject);
  const { game, setup, state, mover } = isPosition
    ? fromFlags(
        gameNamed(subject ?? refuseUsage(`--${describing} describes a position, so name its game`)),
        flags,
      )
    : await fromLog(subject, flags);
  const advice = orRefuse(await adviseOn(game, setup, state, tables));
  if (flags.json) return showJson(advice);
  await show([
    `${mover}: ${game.board(state.context).caption}.`,
    ...adviceLines(advice),
    ...wrap(caveatFor(advice.unit)),
  ]);
}

export function addAdvise(program: Command): void {
  const command = program
    .command("advise")
    .description("list every legal move, best first, with its value")
    .argument("[log-or-game]", "a log, or a game with position flags (default: the latest game)")
    .addOption(wholeNumber("--to <seq>", "advise on the log's position after this event", 0))
    .addOption(gameFlag())
    .option(...JSON_FLAG)
    .action(advise);
  for (const { name, placeholder, about } of POSITION_FLAGS)
    command.option(`--${name} <${placeholder.toLowerCase()}>`, about);
  withExamples(
    withGameOptions(command),
    "advise pig --bank 25 --opponent 38 --points 16",
    "advise yahtzee --hand 1,1,3,4,6 --rerolls 2 --filled ones=3,chance=22",
    "advise game.jsonl --to 12",
  );
}
