import { slowChartNote } from "@dicelog/engine";
import { MAX_PLAYERS, printable } from "@dicelog/engine/basics";
import { type CatalogGame, dashed, describeSeats, describeValues, rulesOf } from "@dicelog/engine/game";
import { glossaryLines, prose, proseList, ruleLines, type TextLine } from "@dicelog/runner";
import { botsOf } from "@dicelog/solver";
import { catalog, gameNamed } from "../catalog.js";
import { JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { show, showJson } from "../terminal/output.js";

function describe(game: CatalogGame): readonly (TextLine | string)[] {
  return [
    { text: game.name, tone: "heading" },
    ...[game.summary, slowChartNote(game)].flatMap((text) => (text ? prose(printable(text), "  ") : [])),
    ...(game.lowestWins || game.seats.least > 1 || game.seats.most < MAX_PLAYERS
      ? [
          prose(
            `For ${describeSeats(game)}.${game.lowestWins === true ? " The lowest score wins." : ""}`,
            "  ",
          ),
        ]
      : []),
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

function dataOf(game: CatalogGame): object {
  const { name, summary, options, seats, lowestWins, glossary } = game;
  return { name, summary, options, bots: botsOf(game), seats, lowestWins, rules: rulesOf(game), glossary };
}

function botLines(games: readonly CatalogGame[]): readonly (TextLine | string)[] {
  const abouts = new Map(games.flatMap((game) => botsOf(game).map(({ name, about }) => [name, about])));
  return [
    { text: "The bots", tone: "heading" },
    ...[...abouts].map(([name, about]) => prose(`bot:${name} ${about}.`, "  ")),
  ];
}

async function listGames(name: string | undefined, { json }: JsonFlag): Promise<void> {
  const game = name === undefined ? undefined : gameNamed(name);
  if (json) return showJson((game ? [game] : catalog()).map(dataOf));
  if (!game)
    return show([
      ...catalog().flatMap(describe),
      ...botLines(catalog()),
      "",
      "For a game's rules, add its name.",
    ]);
  const glossary = glossaryLines(game);
  await show([
    ...describe(game),
    { text: "The rules", tone: "heading" },
    ...ruleLines(game),
    ...(glossary.length > 0 ? ["", ...glossary] : []),
    "",
    ...botLines([game]),
  ]);
}

export const command = new Subcommand()
  .description("list the games, their options and their bots")
  .argument("[game]", "show this game alone, with its rules")
  .option(...JSON_FLAG)
  .examples("games", "games yatzy")
  .action(listGames);
