import { bind, Do, isLeft, map, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as t from "io-ts";
import { decodeExactly } from "../game/decode.js";
import { type DiceOrigin, FORMAT, type Options, type Player } from "../game/events.js";
import { AnObject, Count, field } from "../game/fields.js";
import { findGame, type Game } from "../game/game.js";
import { headerFor, type Opening } from "../game/opening.js";
import { checkOption } from "../game/options.js";
import { checkPlayers } from "../game/players.js";
import { fail, type Result } from "../result/problem.js";
import { quote } from "../result/text.js";

const Outline = t.type({
  seq: t.literal(0),
  type: field.text,
  format: t.literal(FORMAT),
  game: field.text,
  options: AnObject,
  players: t.array(t.unknown, "a list of players"),
  dice: AnObject,
});

export const HEADER_FIELDS: readonly string[] = Object.keys(Outline.props);

const PlayerFields = t.intersection([
  t.type({ name: field.text }),
  t.partial({ bot: field.text, external: t.literal(true) }),
]);
const Seeded = t.type({ source: t.literal("seed"), seed: field.text });
const Unseeded = t.type({ source: t.keyof({ script: null, manual: null }, "seed, script or manual") });

export function decodeHeader<G extends Game>(
  record: Readonly<Record<string, unknown>>,
  games: readonly G[],
): Result<Opening<G>> {
  // A newer format may differ in any field, so it is named before anything else is judged.
  if (Count.is(record.format) && record.format > FORMAT) {
    return fail(
      "log",
      `this log is in format ${record.format}, newer than format ${FORMAT}; upgrade dicelog to read it`,
    );
  }
  return pipe(
    Do,
    bind("outline", () => decodeExactly(Outline, HEADER_FIELDS, record, "GameStarted")),
    bind("game", ({ outline }) => findGame(games, outline.game)),
    bind("options", ({ game, outline }) => decodeOptions(game, outline.options)),
    bind("players", ({ outline }) => decodePlayers(outline.players)),
    bind("dice", ({ outline }) => decodeDice(outline.dice)),
    map(({ game, options, players, dice }) => ({ game, header: headerFor(game, options, players, dice) })),
  );
}

function decodeOptions(game: Game, recorded: Readonly<Record<string, unknown>>): Result<Options> {
  const stray = Object.keys(recorded).find((name) => !game.options.some((spec) => spec.name === name));
  if (stray !== undefined) return fail("log", `unknown field ${quote(stray)} in the options of ${game.name}`);
  const options: Record<string, string | number> = {};
  for (const spec of game.options) {
    const value = checkOption(spec, recorded[spec.name]);
    if (isLeft(value)) return value;
    options[spec.name] = value.right;
  }
  return right(options);
}

function decodePlayers(recorded: readonly unknown[]): Result<readonly Player[]> {
  const players: Player[] = [];
  for (const [seat, value] of recorded.entries()) {
    const player = decodeExactly(PlayerFields, ["name", "bot", "external"], value, `player ${seat}`);
    if (isLeft(player)) return player;
    const { name, bot, external } = player.right;
    players.push({ name, ...(bot !== undefined && { bot }), ...(external && { external }) });
  }
  return checkPlayers(players);
}

function decodeDice(recorded: Readonly<Record<string, unknown>>): Result<DiceOrigin> {
  if (recorded.source !== "seed") return decodeExactly(Unseeded, ["source"], recorded, "dice");
  const seeded = decodeExactly(Seeded, ["source", "seed"], recorded, "dice");
  return isLeft(seeded) ? seeded : right({ source: "seed", seed: seeded.right.seed });
}
