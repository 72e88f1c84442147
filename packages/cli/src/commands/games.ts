import { botsOf, type CatalogGame } from "@dicelog/analysis";
import { slowChartNote } from "@dicelog/engine";
import { printable } from "@dicelog/engine/basics";
import { dashed, describeValues } from "@dicelog/engine/game";
import { prose, proseList, type TextLine } from "@dicelog/runner";
import { catalog } from "../catalog.js";
import { JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { show, showJson } from "../terminal/output.js";

function describe(game: CatalogGame): readonly (TextLine | string)[] {
  return [
    { text: game.name, tone: "heading" },
    ...[game.summary, slowChartNote(game)].flatMap((text) => (text ? prose(printable(text), "  ") : [])),
    ...game.options.flatMap((spec) =>
      prose(
        `--${dashed(spec.name)}: ${spec.about}; ${describeValues(spec)} (default ${spec.fallback})`,
        "  ",
      ),
    ),
    proseList(
      "Bots:",
      botsOf(game).map(({ name }) => name),
    ),
    "",
  ];
}

async function listGames({ json }: JsonFlag): Promise<void> {
  if (json) {
    return showJson(
      catalog().map((game) => ({
        name: game.name,
        summary: game.summary,
        options: game.options,
        bots: botsOf(game),
      })),
    );
  }
  const abouts = new Map(catalog().flatMap((game) => botsOf(game).map(({ name, about }) => [name, about])));
  const bots = [...abouts].map(([name, about]) => prose(`bot:${name} ${about}.`, "  "));
  await show([...catalog().flatMap(describe), { text: "The bots", tone: "heading" }, ...bots]);
}

export const command = new Subcommand()
  .description("list the games, their options and their bots")
  .option(...JSON_FLAG)
  .examples("games")
  .action(listGames);
