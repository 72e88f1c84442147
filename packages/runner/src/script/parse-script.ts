import { seatPlayers } from "@dicelog/analysis";
import type { DiceOrigin, Options, Player, PresentedGame, Result } from "@dicelog/engine";
import {
  amend,
  checkSeed,
  fail,
  findGame,
  isTooLong,
  LINE_LIMIT_MESSAGE,
  parseFaces,
  parseOptions,
  quote,
  suggestion,
} from "@dicelog/engine";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import { type Expectation, parseExpectation } from "./expectation.js";
import { parseSeatList, parseValue, withoutComment } from "./values.js";

export interface Statement {
  readonly line: number;
  readonly word: string;
  readonly text: string;
}

export interface Script {
  readonly game: PresentedGame;
  readonly options: Options;
  readonly players: readonly Player[] | undefined;
  readonly origin: DiceOrigin;
  /** Each face with the line that gives it. */
  readonly faces: readonly { readonly face: number; readonly line: number }[];
  readonly typed: readonly Statement[];
  readonly expectations: readonly { readonly line: number; readonly expectation: Expectation }[];
}

const REPEATABLE = ["dice", "expect", ">"];

function at<A>(line: number, result: Result<A>): Result<A> {
  return amend(result, { kind: "script", line });
}

function parseStatements(lines: readonly string[], words: readonly string[]): Result<readonly Statement[]> {
  const statements: Statement[] = [];
  const seen = new Map<string, number>();
  for (const [index, raw] of lines.entries()) {
    const line = index + 1;
    if (isTooLong(raw)) return at(line, fail("limit", LINE_LIMIT_MESSAGE));
    const [, typedWord, rest = ""] = /^(>|[^\s#]\S*)\s*(.*)$/s.exec(raw.trim()) ?? [];
    if (typedWord === undefined) continue;
    const word = typedWord.toLowerCase();
    const text = word === ">" || (word === "expect" && /^output\s/i.test(rest)) ? rest : withoutComment(rest);
    // Decoding puts this character in place of bytes that it cannot read.
    if (text.includes("\ufffd"))
      return at(line, fail("script", "this line is not valid UTF-8; save the file as UTF-8"));
    if (!words.includes(word)) {
      const hint = suggestion(word, words) || ` A line starts with one of: ${words.join(" ")}`;
      return at(line, fail("script", `unknown statement ${quote(typedWord)}.${hint}`));
    }
    if (seen.has(word))
      return at(line, fail("script", `${word} was already given on line ${seen.get(word)}`));
    if (text === "" && word !== ">") return at(line, fail("script", `${word} needs something after it`));
    if (!REPEATABLE.includes(word)) seen.set(word, line);
    if (text !== "") statements.push({ line, word, text });
  }
  return right(statements);
}

function parseDice(
  seed: Statement | undefined,
  dice: readonly Statement[],
): Result<Pick<Script, "origin" | "faces">> {
  const [first] = dice;
  if (seed && first)
    return at(Math.max(seed.line, first.line), fail("script", "a script has a seed or dice, not both"));
  if (seed) {
    const seeded = (text: string): Pick<Script, "origin" | "faces"> => ({
      origin: { source: "seed", seed: text },
      faces: [],
    });
    return at(seed.line, map(seeded)(checkSeed(parseValue(seed.text))));
  }
  if (!first) return at(1, fail("script", "a script needs a seed or dice, as in: dice 3 4"));
  if (dice.length === 1 && parseValue(first.text).toLowerCase() === "manual")
    return right({ origin: { source: "manual" }, faces: [] });
  const faces: { face: number; line: number }[] = [];
  for (const { line, text } of dice) {
    const parsed = at(line, parseFaces(parseValue(text)));
    if (isLeft(parsed)) return parsed;
    for (const face of parsed.right) faces.push({ face, line });
  }
  return right({ origin: { source: "script" }, faces });
}

function parseSettings(game: PresentedGame, settings: readonly Statement[]): Result<Options> {
  const flaw = settings
    .map(({ line, word, text }) => at(line, parseOptions(game, { [word]: parseValue(text) })))
    .find(isLeft);
  return (
    flaw ?? parseOptions(game, Object.fromEntries(settings.map(({ word, text }) => [word, parseValue(text)])))
  );
}

export function parseScript(lines: readonly string[], games: readonly PresentedGame[]): Result<Script> {
  const optionNames = [...new Set(games.flatMap(({ options }) => options.map(({ name }) => name)))];
  const statements = parseStatements(lines, ["game", "players", "seed", ...optionNames, ...REPEATABLE]);
  if (isLeft(statements)) return statements;
  const all = (...words: string[]): readonly Statement[] =>
    statements.right.filter(({ word }) => words.includes(word));

  const [named] = all("game");
  if (!named) return at(1, fail("script", "a script needs a game statement, which names the game"));
  const game = at(named.line, findGame(games, parseValue(named.text).toLowerCase()));
  if (isLeft(game)) return game;
  const options = parseSettings(game.right, all(...optionNames));
  if (isLeft(options)) return options;
  const [seats] = all("players");
  const players = seats
    ? at(seats.line, seatPlayers(game.right, parseSeatList(seats.text)))
    : right(undefined);
  if (isLeft(players)) return players;
  const dice = parseDice(all("seed")[0], all("dice"));
  if (isLeft(dice)) return dice;

  const expectations: { line: number; expectation: Expectation }[] = [];
  for (const { line, text } of all("expect")) {
    const expectation = at(line, parseExpectation(game.right, text));
    if (isLeft(expectation)) return expectation;
    expectations.push({ line, expectation: expectation.right });
  }
  return right({
    game: game.right,
    options: options.right,
    players: players.right,
    ...dice.right,
    typed: all(">"),
    expectations,
  });
}
