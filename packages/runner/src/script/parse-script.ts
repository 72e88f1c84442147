import { checkSeed, type FaceList, FaceReader } from "@dicelog/engine";
import { itemAt, type Problem, quote, refuse } from "@dicelog/engine/basics";
import {
  type CatalogGame,
  checkSeats,
  type DiceOrigin,
  dashed,
  findTypedGame,
  type Game,
  type OptionSpec,
  type Options,
  type Player,
  parseOptions,
} from "@dicelog/engine/game";
import { seatPlayers } from "@dicelog/solver";
import { type Expectation, parseExpectation } from "./expectation.js";
import { atLine, checkStatements, parseStatements, type Statement } from "./statements.js";
import { parseSeatList, parseValue } from "./values.js";

export interface Script {
  readonly game: CatalogGame;
  readonly options: Options;
  readonly players: readonly Player[] | undefined;
  readonly origin: DiceOrigin;
  /** Absent unless the script lists its dice. `lineOf` gives the line with the face in this place. */
  readonly listed?: { readonly faces: FaceList; lineOf(place: number): number };
  readonly typed: readonly Statement[];
  readonly warnings: readonly Problem[];
  readonly expectations: readonly { readonly line: number; readonly expectation: Expectation }[];
}

function listedIn({ sides }: CatalogGame, dice: readonly Statement[]): Script["listed"] {
  const reader = new FaceReader(sides);
  const ends = dice.map(({ line, text }) => atLine(line, () => reader.read(parseValue(text)).count));
  return {
    faces: reader.list,
    lineOf: (place) =>
      itemAt(
        dice,
        ends.findIndex((end) => end > place),
      ).line,
  };
}

function parseDice(
  game: CatalogGame,
  seed: Statement | undefined,
  dice: readonly Statement[],
): Pick<Script, "origin" | "listed"> {
  const [first] = dice;
  if (seed && first)
    refuse("script", "a script has a seed or dice, not both", { line: Math.max(seed.line, first.line) });
  if (seed)
    return { origin: { source: "seed", seed: atLine(seed.line, () => checkSeed(parseValue(seed.text))) } };
  if (!first) refuse("script", "a script needs a seed or dice, as in: dice 3 4", { line: 1 });
  if (dice.length === 1 && parseValue(first.text).toLowerCase() === "manual")
    return { origin: { source: "manual" } };
  return { origin: { source: "script" }, listed: listedIn(game, dice) };
}

/** An option's statement is its flag's name, or its own in any case. */
function wordsOf({ name }: OptionSpec): readonly string[] {
  return [dashed(name), name.toLowerCase()];
}

function parseSettings(game: Game, settings: readonly Statement[]): Options {
  const given = settings.map(({ line, word, text }) => {
    const option = {
      [game.options.find((spec) => wordsOf(spec).includes(word))?.name ?? word]: parseValue(text),
    };
    atLine(line, () => parseOptions(game, option));
    return option;
  });
  return parseOptions(game, Object.assign({}, ...given));
}

export function parseScript(script: string, games: readonly CatalogGame[]): Script {
  const statements = parseStatements(script);
  const all = (...words: string[]): readonly Statement[] =>
    statements.filter(({ word }) => words.includes(word));
  const optionWords = games.flatMap(({ options }) => options.flatMap(wordsOf));
  const [[named], [seats]] = [all("game"), all("players")];
  // An unknown game comes first, since its options would be unknown statements.
  const game = named?.text
    ? atLine(named.line, () => findTypedGame(games, parseValue(named.text)))
    : undefined;
  checkStatements(statements, ["game", "players", "seed", ...optionWords]);
  if (!game) refuse("script", "a script needs a game statement, which names the game", { line: 1 });
  return {
    game,
    options: parseSettings(game, all(...optionWords)),
    players:
      seats &&
      atLine(seats.line, () => {
        const players = seatPlayers(game, parseSeatList(seats.text));
        checkSeats(game, players.length);
        return players;
      }),
    ...parseDice(game, all("seed")[0], all("dice")),
    expectations: all("expect").map(({ line, text }) => ({
      line,
      expectation: atLine(line, () => parseExpectation(game, text)),
    })),
    warnings: all("seed", "players")
      .filter(({ text }) => /^[=:]/.test(text))
      .map(({ line, word, text }) => ({
        kind: "script",
        line,
        message: `the ${text[0]} is taken as part of the ${word}, ${quote(text)}; write ${word} ${text.slice(1).trim()}`,
      })),
    typed: all(">").filter(({ text }) => text !== ""),
  };
}
