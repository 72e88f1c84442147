import { type CatalogGame, seatPlayers } from "@dicelog/analysis";
import {
  checkSeed,
  type DiceOrigin,
  dashed,
  fail,
  findTypedGame,
  type Game,
  type OptionSpec,
  type Options,
  type Player,
  parseFaces,
  parseOptions,
  type Result,
} from "@dicelog/engine";
import { bind, bindTo, chain, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { type Expectation, parseExpectation } from "./expectation.js";
import { atLine, checkStatements, parseStatements, type Statement } from "./statements.js";
import { parseSeatList, parseValue } from "./values.js";

export interface Script {
  readonly game: CatalogGame;
  readonly options: Options;
  readonly players: readonly Player[] | undefined;
  readonly origin: DiceOrigin;
  /** Each face with the line that gives it. */
  readonly faces: readonly { readonly face: number; readonly line: number }[];
  readonly typed: readonly Statement[];
  readonly expectations: readonly { readonly line: number; readonly expectation: Expectation }[];
}

function parseDice(
  seed: Statement | undefined,
  dice: readonly Statement[],
): Result<Pick<Script, "origin" | "faces">> {
  const [first] = dice;
  if (seed && first)
    return atLine(Math.max(seed.line, first.line), fail("script", "a script has a seed or dice, not both"));
  if (seed) {
    const seeded = (text: string): Pick<Script, "origin" | "faces"> => ({
      origin: { source: "seed", seed: text },
      faces: [],
    });
    return atLine(seed.line, map(seeded)(checkSeed(parseValue(seed.text))));
  }
  if (!first) return atLine(1, fail("script", "a script needs a seed or dice, as in: dice 3 4"));
  if (dice.length === 1 && parseValue(first.text).toLowerCase() === "manual")
    return right({ origin: { source: "manual" }, faces: [] });
  const faces: { face: number; line: number }[] = [];
  for (const { line, text } of dice) {
    const parsed = atLine(line, parseFaces(parseValue(text)));
    if (isLeft(parsed)) return parsed;
    for (const face of parsed.right) faces.push({ face, line });
  }
  return right({ origin: { source: "script" }, faces });
}

/** An option's statement is its flag's name, or its own in any case. */
function wordsOf({ name }: OptionSpec): readonly string[] {
  return [dashed(name), name.toLowerCase()];
}

function parseSettings(game: Game, settings: readonly Statement[]): Result<Options> {
  const given = settings.map(({ line, word, text }) => ({
    line,
    option: { [game.options.find((spec) => wordsOf(spec).includes(word))?.name ?? word]: parseValue(text) },
  }));
  const flaw = given.map(({ line, option }) => atLine(line, parseOptions(game, option))).find(isLeft);
  return flaw ?? parseOptions(game, Object.assign({}, ...given.map(({ option }) => option)));
}

function parseExpectations(game: Game, statements: readonly Statement[]): Result<Script["expectations"]> {
  return traverseArray(({ line, text }: Statement) =>
    map((expectation: Expectation) => ({ line, expectation }))(atLine(line, parseExpectation(game, text))),
  )(statements);
}

export function parseScript(lines: readonly string[], games: readonly CatalogGame[]): Result<Script> {
  const statements = parseStatements(lines);
  if (isLeft(statements)) return statements;
  const all = (...words: string[]): readonly Statement[] =>
    statements.right.filter(({ word }) => words.includes(word));
  const optionWords = games.flatMap(({ options }) => options.flatMap(wordsOf));
  const [named] = all("game");
  const [seats] = all("players");
  // An unknown game comes first, since its options would be unknown statements.
  const found = named?.text ? atLine(named.line, findTypedGame(games, parseValue(named.text))) : undefined;
  if (found && isLeft(found)) return found;

  return pipe(
    checkStatements(statements.right, ["game", "players", "seed", ...optionWords]),
    chain(() => found ?? atLine(1, fail("script", "a script needs a game statement, which names the game"))),
    bindTo("game"),
    bind("options", ({ game }) => parseSettings(game, all(...optionWords))),
    bind("players", ({ game }) =>
      seats ? atLine(seats.line, seatPlayers(game, parseSeatList(seats.text))) : right(undefined),
    ),
    bind("dice", () => parseDice(all("seed")[0], all("dice"))),
    bind("expectations", ({ game }) => parseExpectations(game, all("expect"))),
    map(({ dice, ...script }) => ({ ...script, ...dice, typed: all(">").filter(({ text }) => text !== "") })),
  );
}
