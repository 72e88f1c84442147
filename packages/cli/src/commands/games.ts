import { botsOf } from "@dicelog/analysis";
import { games } from "@dicelog/api";
import type { Line, PresentedGame } from "@dicelog/engine";
import { describeValues } from "@dicelog/engine";
import { wrap, wrapList } from "@dicelog/runner";
import type { Command } from "commander";
import { JSON_FLAG, type JsonFlag, uniqueByName, withExamples } from "../flags.js";
import { show, showJson } from "../terminal/output.js";

function describe(game: PresentedGame): readonly (Line | string)[] {
  return [
    { text: game.name, tone: "heading" },
    ...wrap(game.summary, "  "),
    ...game.options.flatMap((spec) =>
      wrap(`--${spec.name}: ${spec.about}; ${describeValues(spec)} (default ${spec.fallback})`, "  "),
    ),
    ...wrapList(
      "Bots:",
      botsOf(game).map(({ name }) => name),
    ),
    "",
  ];
}

async function listGames({ json }: JsonFlag): Promise<void> {
  if (json) {
    return showJson(
      games.map((game) => ({
        name: game.name,
        summary: game.summary,
        options: game.options,
        bots: botsOf(game),
      })),
    );
  }
  const bots = uniqueByName(games.flatMap(botsOf)).flatMap(({ name, about }) =>
    wrap(`bot:${name} ${about}.`, "  "),
  );
  await show([...games.flatMap(describe), { text: "The bots", tone: "heading" }, ...bots]);
}

export function addGames(program: Command): void {
  const command = program
    .command("games")
    .description("list the games, their options and their bots")
    .option(...JSON_FLAG)
    .action(listGames);
  withExamples(command, "games");
}
