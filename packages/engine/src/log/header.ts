import * as t from "io-ts";
import { refuse } from "../basics/refusal.js";
import { quote, showValue } from "../basics/text.js";
import { decodeExactly, optional } from "../game/decode.js";
import { type DiceOrigin, FORMAT, type Options, type Player } from "../game/events.js";
import { AnObject, Count, field } from "../game/fields.js";
import { findGame, type Game } from "../game/game.js";
import { headerFor } from "../game/opening.js";
import { checkOption } from "../game/options.js";
import { checkPlayers } from "../game/players.js";
import { Match } from "../match/match.js";
import { underRulesOf } from "./verifier.js";

export const Header = t.type({
  seq: t.literal(0),
  type: field.text,
  format: t.literal(FORMAT),
  game: field.text,
  options: AnObject,
  players: t.array(t.unknown, "a list of players"),
  dice: AnObject,
});

const APlayer = t.type({ name: field.text, bot: optional(field.text), external: optional(t.literal(true)) });
const Seeded = t.type({ source: t.literal("seed"), seed: field.text });
const Unseeded = t.type({ source: t.keyof({ script: null, manual: null }, "seed, script or manual") });

/** The match that a log's first event starts. */
export function matchStartedBy<G extends Game>(
  record: Readonly<Record<string, unknown>>,
  games: readonly G[],
): Match<G> {
  if (record.type !== "GameStarted")
    refuse("log", `expected GameStarted, found ${showValue(record.type ?? record)}`);
  // A newer format may differ in any field, so it is named before anything else is judged.
  if (Count.is(record.format) && record.format > FORMAT)
    refuse(
      "log",
      `this log is in format ${record.format}, newer than format ${FORMAT}; upgrade dicelog to read it`,
    );
  const { game: name, options, players, dice } = decodeExactly(Header, record, "GameStarted");
  const game = findGame(games, name);
  const [seated, origin] = [checkPlayers(players.map(decodePlayer)), decodeDice(dice)];
  return underRulesOf(game, 0, () =>
    Match.start(game, headerFor(game, decodeOptions(game, options), seated, origin)).with({ logged: 1 }),
  );
}

function decodeOptions({ name, options }: Game, recorded: Readonly<Record<string, unknown>>): Options {
  const stray = Object.keys(recorded).find((key) => !options.some((spec) => spec.name === key));
  if (stray !== undefined) refuse("log", `unknown field ${quote(stray)} in the options of ${name}`);
  // A game may have gained an option since the log was written.
  const chosen = options.map((spec) => [
    spec.name,
    checkOption(spec, Object.hasOwn(recorded, spec.name) ? recorded[spec.name] : spec.fallback),
  ]);
  return Object.fromEntries(chosen);
}

function decodePlayer(recorded: unknown, seat: number): Player {
  const { name, bot, external } = decodeExactly(APlayer, recorded, `player ${seat}`);
  return { name, ...(bot !== undefined && { bot }), ...(external && { external }) };
}

function decodeDice(recorded: Readonly<Record<string, unknown>>): DiceOrigin {
  return recorded.source === "seed"
    ? { source: "seed", seed: decodeExactly(Seeded, recorded, "dice").seed }
    : decodeExactly(Unseeded, recorded, "dice");
}
