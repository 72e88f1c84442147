import { existsSync } from "node:fs";
import {
  adviceOf,
  adviserFor,
  adviserForPerson,
  caveatFor,
  counselAt,
  describeDisagreement,
  disagreementAt,
  explain,
  hintFor,
} from "@dicelog/coach";
import { boardIn, cutAfter, matchOf } from "@dicelog/engine";
import { nearest, refuse } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  type ChartState,
  dashed,
  hasDecisions,
  type Setup,
  setupOf,
} from "@dicelog/engine/game";
import { adviceLines, counselLines, explanationLines, prose } from "@dicelog/runner";
import { catalog, gameNamed } from "../catalog.js";
import { type GoalFlag, goalFlag, JSON_FLAG, type JsonFlag, Subcommand, wholeNumber } from "../flags.js";
import { givenGameFlags, optionsFor, withGameFlags } from "../game-flags.js";
import { type GameFlag, gameFlag, openLog, pathOrLatest } from "../logs.js";
import { solving } from "../solving.js";
import { show, showJson } from "../terminal/output.js";

interface AdviseFlags extends GameFlag, JsonFlag, GoalFlag {
  readonly why?: boolean;
  readonly to?: number;
}

interface Question {
  readonly game: CatalogGame;
  readonly setup: Setup;
  readonly state: ChartState;
  readonly mover: string;
}

function fromFlags(game: CatalogGame, flags: AdviseFlags): Question {
  if (flags.to !== undefined || flags.game !== undefined)
    refuse("usage", "--to and --game are for a log, not a position");
  if (!game.parsePosition)
    refuse(
      "usage",
      `${game.name} has no ${hasDecisions(game) ? "flags for a position; give a log" : "decisions, so there is no advice"}`,
    );
  const own = (game.positionFlags ?? []).map(({ name }) => name);
  const known = [...own, ...game.options.map(({ name }) => dashed(name))];
  const stray = [...givenGameFlags().keys()].find((flag) => !known.includes(flag));
  if (stray !== undefined) refuse("usage", `a position in ${game.name} has no --${stray}`);
  const options = optionsFor(game, own);
  const { seats, state } = game.parsePosition(Object.fromEntries(givenGameFlags()), options);
  return { game, setup: { seats, options }, state, mover: "To move" };
}

async function fromLog(path: string | undefined, flags: AdviseFlags): Promise<Question> {
  const recording = cutAfter((await openLog(pathOrLatest(path), flags)).recording, flags.to);
  const { game, header, state, player } = matchOf(recording);
  if (hasDecisions(game) && state.awaits === "nothing")
    refuse("usage", "the game is over; give --to SEQ for an earlier point, or use review");
  return {
    game,
    setup: setupOf(header),
    state,
    mover: `${player.name} to move`,
  };
}

/** A near miss counts too, unless there is such a file, so that a typo gets its suggestion. */
function namesAGame(subject = ""): boolean {
  const names = catalog().map(({ name }) => name);
  return (
    names.includes(subject) ||
    (/^[\w-]+$/.test(subject) && nearest(subject, names) !== undefined && !existsSync(subject))
  );
}

async function advise(subject: string | undefined, flags: AdviseFlags): Promise<void> {
  const [describing] = givenGameFlags().keys();
  const isPosition = describing !== undefined || namesAGame(subject);
  const { game, setup, state, mover } = isPosition
    ? fromFlags(
        gameNamed(subject ?? refuse("usage", `--${describing} describes a position, so name its game`)),
        flags,
      )
    : await fromLog(subject, flags);
  if (game.secrets) {
    const counsel = await counselAt(game, setup, state, solving);
    return flags.json ? showJson(counsel) : show([`${mover}.`, ...counselLines(game, counsel, true)]);
  }
  const asked = await adviserFor(game, setup, { ...solving, goal: flags.goal });
  const adviser = flags.json ? { ...asked, notes: [] } : await adviserForPerson(asked, state);
  const why = flags.why ? await explain(adviser, state) : undefined;
  if (flags.json) return showJson({ ...(await adviceOf(adviser, state)), ...(why && { why }) });
  const { advice, points } = await hintFor(adviser, state);
  const disagreement = await disagreementAt(adviser, state);
  await show([
    `${mover}: ${boardIn({ game, state }).caption}.`,
    ...adviser.notes,
    ...(why ? explanationLines(game, why) : adviceLines(game, advice, points)),
    ...(disagreement ? [prose(describeDisagreement(game, disagreement))] : []),
    ...(why ? [] : [prose(caveatFor(advice))]),
  ]);
}

export const command = new Subcommand()
  .description("list every legal move, best first, with its value")
  .argument("[log-or-game]", "a log, or a game with position flags (default: the latest game)")
  .addOption(wholeNumber("--to <seq>", "advise on the log's position after this event", 0))
  .addOption(gameFlag())
  .addOption(goalFlag())
  .option("--why", "set the best move beside the next best, in words")
  .option(...JSON_FLAG)
  .examples(
    "advise pig --bank 25 --opponent 38 --points 16",
    "advise yahtzee --hand 1,1,3,4,6 --rerolls 2 --filled ones=3,chance=22",
    "advise game.jsonl --to 12 --goal win --why",
  )
  .action(advise);
withGameFlags(command, { withPositions: true });
