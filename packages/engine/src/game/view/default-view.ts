import { isRecord, sameValue } from "../../basics/json.js";
import { itemAt } from "../../basics/lists.js";
import { capitalised, counted, listWords, printable } from "../../basics/text.js";
import { type Die, describeDice } from "../die.js";
import { type EventBody, turnEventFields } from "../events.js";
import { areFaces } from "../fields.js";
import type { Game } from "../game.js";
import { dashed } from "../options.js";
import { winnersIn } from "../step.js";
import { wordsFor } from "./notation.js";
import type { Line, View, ViewDefinition } from "./view.js";

function facesIn(dice: readonly Die[]): readonly number[] {
  return dice.map(({ face }) => face);
}

/** A board may give bare faces. They are taken to be on dice like those last thrown. */
function dressed(dice: readonly Die[], thrown: readonly Die[]): readonly Die[] {
  if (thrown.every(({ name }) => name === undefined)) return dice;
  const left = [...thrown];
  return dice.map((die) => {
    if (die.label !== undefined || die.name !== undefined) return die;
    const place = left.findIndex(({ face }) => face === die.face);
    return { ...(place < 0 ? { label: `${die.face}` } : left.splice(place, 1)[0]), ...die };
  });
}

/** `LostTurn` with `lost: 5` reads "lost turn: lost 5". */
function gistOf({ type, player: _, seq: __, ...fields }: EventBody, thrown: readonly Die[] = []): string {
  const details = Object.entries(fields).map(([name, value]) =>
    name === "dice" && sameValue(value, facesIn(thrown)) && thrown.some((die) => die.name !== undefined)
      ? describeDice(thrown)
      : `${dashed(name).replaceAll("-", " ")} ${wordsFor(value)}`,
  );
  return printable(dashed(type).replaceAll("-", " ") + (details.length > 0 ? `: ${details.join(", ")}` : ""));
}

export function resultLine(
  winners: readonly number[],
  scores: readonly number[],
  names: readonly string[],
): Line {
  const [first] = winners;
  if (first === undefined) return { text: "Nobody wins." };
  const who = listWords(winners.map((seat) => itemAt(names, seat)));
  const points = counted(itemAt(scores, first), "point");
  return {
    text:
      winners.length > 1 ? `It's a tie between ${who}, with ${points} each!` : `${who} wins with ${points}!`,
    tone: "good",
  };
}

function narration(
  event: EventBody,
  scores: readonly number[],
  names: readonly string[],
  thrown: readonly Die[],
): readonly Line[] {
  if (event.type === "GameEnded") return [resultLine(winnersIn([event]), scores, names)];
  if (event.type !== "TurnStarted") return [{ text: `  ${capitalised(gistOf(event, thrown))}` }];
  const seat = Number(event.player);
  return [{ text: `${names[seat]}'s turn.`, aside: `Score: ${scores[seat]}`, tone: "heading" }];
}

export function completeView(
  given: ViewDefinition,
  { standing, notation, recordsMoves }: Pick<Game, "standing" | "notation" | "recordsMoves">,
): View {
  const isEngines = ({ type }: EventBody): boolean => recordsMoves && type === "Moved";
  const gist: View["gist"] =
    given.gist ?? ((event, thrown) => (event.type in turnEventFields ? undefined : gistOf(event, thrown)));
  return {
    narrate(event, context, names, thrown = []) {
      const own = isEngines(event) ? [] : given.narrate?.(event, context, names, thrown);
      return typeof own === "string"
        ? [{ text: `  ${own}` }]
        : (own ?? narration(event, standing(context).scores, names, thrown));
    },
    tell(event, context, names, thrown = []) {
      if (given.gist || isEngines(event) || event.type in turnEventFields) return undefined;
      const own = given.narrate?.(event, context, names, thrown);
      return typeof own === "string" ? own : own?.map(({ text }) => text.trim()).join(" ");
    },
    board(context, thrown = []) {
      const { seat, scores } = standing(context);
      const own = given.board?.(context, thrown);
      const faces = isRecord(context) && areFaces(context.dice) ? context.dice : undefined;
      const dice = dressed(own?.dice ?? faces?.map((face) => ({ face, kept: false })) ?? thrown, thrown);
      return {
        caption: dice.length > 0 ? `dice ${describeDice(dice)}` : counted(scores[seat] ?? 0, "point"),
        ...(!own?.race && { sheet: [{ label: "score", kind: "total", cells: scores }] }),
        ...own,
        dice,
      };
    },
    announce: given.announce ?? ((move, written = notation.format(move)) => `${capitalised(written)}.`),
    gist: (event, thrown) => (isEngines(event) ? undefined : gist(event, thrown)),
    gistOfMove: given.gistOfMove ?? ((move, written = notation.format(move)) => written),
  };
}
