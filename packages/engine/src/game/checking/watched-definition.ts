import { sameValue } from "../../basics/json.js";
import { quote, showValue } from "../../basics/text.js";
import type { ErasedDefinition } from "../definition/definition.js";
import type { Move } from "../move.js";
import { type BotKind, botKindOf, type Strategy } from "../solving/strategy.js";
import { blame, watched } from "./fault.js";
import { holdsCollections, readOnly, unchanging } from "./read-only.js";

/** Wraps each function among the members, so that a fault in it is blamed by its name. */
function watchedMembers<Members extends object>(
  game: ErasedDefinition,
  members: Members,
  prefix: string,
  isPure: boolean,
): Members {
  const watching =
    (name: string, member: (...given: unknown[]) => unknown) =>
    (...given: unknown[]): unknown =>
      watched(game, prefix + name, isPure, () =>
        unchanging(given.find(holdsCollections), () => member.apply(members, given)),
      );
  const functions = Object.entries(members).flatMap(([name, member]) =>
    typeof member === "function" ? [[name, watching(name, member)]] : [],
  );
  return { ...members, ...Object.fromEntries(functions) };
}

function watchedBot(game: ErasedDefinition, kind: BotKind): BotKind {
  function strategyFor(name: string): Strategy | undefined {
    const member = `the bot ${quote(name)}`;
    const strategy = watched(game, member, false, () => kind.named(name));
    return (
      strategy && {
        choose(context, legalMoves, _, chance): Move {
          const seen = Object.isFrozen(context) ? context : readOnly(context);
          const move = watched(game, member, false, () =>
            unchanging(seen, () => strategy.choose(seen, legalMoves, undefined, chance)),
          );
          if (legalMoves().some((legal) => sameValue(legal, move))) return move;
          return blame(game, `${member} chose ${showValue(move)}, which is not one of the legal moves`);
        },
      }
    );
  }
  return { name: kind.name, about: kind.about, named: strategyFor };
}

export function watchedDefinition(definition: ErasedDefinition): ErasedDefinition {
  const { notation = {}, view = {}, bots = [], secrets } = definition;
  return {
    ...watchedMembers(definition, definition, "", true),
    notation: watchedMembers(definition, notation, "notation.", false),
    view: watchedMembers(definition, view, "view.", false),
    secrets: secrets && watchedMembers(definition, secrets, "secrets.", true),
    bots: bots.map((bot) => watchedBot(definition, botKindOf(bot))),
  };
}
