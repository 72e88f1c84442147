// How the moves of short rules are typed and asked for.
import { attempt, capitalised, itemAt, listWords, quote, refuse, tidyTyped } from "@dicelog/engine/basics";
import { type Move, moveWritten, type Notation, plainMoveText } from "@dicelog/engine/game";
import { isRight } from "fp-ts/lib/Either.js";
import type { Position, ShortMove } from "./definition.js";
import { hasAnyOrder, labelsIn, type Offers, plainMove, reasonAgainst } from "./moves.js";
import type { MovePlan } from "./plan.js";
import type { Reader } from "./seen.js";

/** More choices than this are too many to read in a prompt. */
const MOST_IN_PROMPT = 10;

/** Such as "Cross red 7, blue 7, or pass?". */
function promptFor(legal: readonly ShortMove[]): string {
  const phrases = legal.flatMap((move, place) => {
    const isRepeat = legal[place - 1]?.type === move.type;
    if (legal.length <= MOST_IN_PROMPT) return isRepeat ? labelsIn(move).join(" ") : plainMoveText(move);
    const others = legal.filter(({ type }) => type === move.type).length - 1;
    return isRepeat ? [] : `${plainMoveText(move)}${others > 0 ? ` (help lists ${others} more)` : ""}`;
  });
  return `${capitalised(listWords(phrases, "or"))}?`;
}

export function notationOf(reader: Reader, offers: Offers): Partial<Notation<Position, ShortMove>> {
  const rules = [...reader.steps.values()].flatMap(({ moves }) => moves);
  const ruleAt = ({ step }: Position, { type }: Move): MovePlan | undefined =>
    reader.steps.get(step)?.moves.find(({ name }) => name === type);
  return {
    parse(text, position) {
      const isUnordered = (move: Move): boolean => [ruleAt(position, move) ?? []].flat().some(hasAnyOrder);
      const among = (moves: readonly ShortMove[], format: (move: ShortMove) => string) =>
        attempt(() => [moveWritten(text, moves, format, isUnordered)]);
      const legal = offers.at(position);
      const takesAllAlike = (move: ShortMove): boolean =>
        isUnordered(move) &&
        new Set(labelsIn(move)).size === 1 &&
        legal.every((other) => other === move || !labelsIn(other).includes(itemAt(labelsIn(move), 0)));
      const whole = among(legal, plainMoveText);
      // A move that is named and not legal gets its reason, in place of "not a move".
      const barred = rules
        .filter(({ name, choices }) => tidyTyped(name) === text && !choices)
        .map(({ name }) => plainMove(name));
      const readings = [
        among(barred, plainMoveText),
        whole,
        among(legal, (move) => labelsIn(move).join(" ")),
        among(legal, (move) => plainMoveText({ ...move, type: move.type.slice(0, 1) })),
        among(legal.filter(takesAllAlike), (move) => `${move.type} ${labelsIn(move)[0]}`),
      ];
      // The nearest spelling of a choice that is not on offer would be some other choice.
      const [verb, choice] = text.split(" ");
      const isNotOffered = choice !== undefined && legal.some(({ type }) => type === verb);
      const notOffered = () => refuse("illegal", `${quote(text)} is not among your choices`);
      return readings.find(isRight) ?? (isNotOffered ? attempt(notOffered) : whole);
    },
    prompt: (_, legal) => promptFor(legal),
    explainRefusal(position, move) {
      const rule = ruleAt(position, move);
      const reason = rule && reasonAgainst(reader, rule, position);
      return `${plainMoveText(move)} is not legal now${reason ? `: ${reason}` : ""}`;
    },
  };
}
