import { DEFAULT_PRACTICE_COUNT, PracticeSet } from "@dicelog/coach";
import { quote, refuse } from "@dicelog/engine/basics";
import { logsAt, STANDARD_INPUT } from "@dicelog/node";
import { practise, prose } from "@dicelog/runner";
import { type GoalFlag, goalFlag, JSON_FLAG, type JsonFlag, Subcommand, wholeNumber } from "../flags.js";
import { visitLogs } from "../logs.js";
import { solving } from "../solving.js";
import { show, showJson, warn } from "../terminal/output.js";
import { withConsole } from "../terminal/standard-console.js";

interface PractiseFlags extends JsonFlag, GoalFlag {
  readonly player?: string;
  readonly count: number;
}

const MOST_POSITIONS = 10_000;

async function practiseLogs(
  paths: readonly string[],
  { player, count, goal, json }: PractiseFlags,
): Promise<void> {
  if (!json && paths.includes(STANDARD_INPUT))
    refuse("usage", "the answers are read from standard input, so the logs must be files");
  const set = new PracticeSet(count, player);
  const passedOver = new Set<string>();
  let hasPlayed = false;
  await visitLogs(
    "Reviewing",
    logsAt(paths),
    async (recording, { path }, game) => {
      const lessons = await set.consider(recording, { ...solving, goal }, path, game);
      hasPlayed ||= lessons !== undefined;
      if (lessons?.refusal) passedOver.add(lessons.refusal);
    },
    ({ game }) => passedOver.add(`${quote(game)} needs its plugin; load it with --plugin FILE`),
  );
  for (const reason of passedOver) warn({ message: `some games are left out: ${reason}` });

  if (json) return showJson({ positions: set.exercises.map(({ position }) => position) });
  if (set.exercises.length > 0) return withConsole(0, (console) => practise(set.exercises, console));
  const nobody =
    player === undefined
      ? "no person has played in these games. For a bot's moves, give --player NAME"
      : `${quote(player)} is in none of these games`;
  await show([prose(`There is nothing to practise: ${hasPlayed ? "no mistake was found" : nobody}.`)]);
}

export const command = new Subcommand()
  .alias("practice")
  .description("try your costliest positions again")
  .argument("[logs...]", "logs, or folders of them (default: your own games)")
  .option("--player <name>", "whose mistakes (default: every person's)")
  .addOption(
    wholeNumber("--count <n>", "how many positions", 1, MOST_POSITIONS).default(DEFAULT_PRACTICE_COUNT),
  )
  .addOption(goalFlag())
  .option(...JSON_FLAG)
  .examples("practise", "practise class/ --player Ann --count 10 --goal win")
  .action(practiseLogs);
