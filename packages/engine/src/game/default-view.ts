import { isRecord } from "../basics/json.js";
import { itemAt } from "../basics/lists.js";
import { capitalised, counted, listWords, printable } from "../basics/text.js";
import { type EventBody, turnEventFields } from "./events.js";
import { areFaces } from "./fields.js";
import type { Game } from "./game.js";
import { wordsFor } from "./notation.js";
import { dashed } from "./options.js";
import { winnersIn } from "./step.js";
import type { Line, View, ViewDefinition } from "./view.js";

/** `LostTurn` with `lost: 5` reads "lost turn: lost 5". */
function gistOf({ type, player: _, seq: __, ...fields }: EventBody): string {
  const details = Object.entries(fields).map(
    ([name, value]) => `${dashed(name).replaceAll("-", " ")} ${wordsFor(value)}`,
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

function narration(event: EventBody, scores: readonly number[], names: readonly string[]): readonly Line[] {
  if (event.type === "GameEnded") return [resultLine(winnersIn([event]), scores, names)];
  if (event.type !== "TurnStarted") return [{ text: `  ${capitalised(gistOf(event))}` }];
  const seat = Number(event.player);
  return [{ text: `${names[seat]}'s turn.`, aside: `Score: ${scores[seat]}`, tone: "heading" }];
}

export function completeView(
  given: ViewDefinition,
  { standing, notation, recordsMoves }: Pick<Game, "standing" | "notation" | "recordsMoves">,
): View {
  const isEngines = ({ type }: EventBody): boolean => recordsMoves && type === "Moved";
  const gist = given.gist ?? ((event) => (event.type in turnEventFields ? undefined : gistOf(event)));
  return {
    narrate(event, context, names) {
      const own = isEngines(event) ? [] : given.narrate?.(event, context, names);
      return typeof own === "string"
        ? [{ text: `  ${own}` }]
        : (own ?? narration(event, standing(context).scores, names));
    },
    board(context) {
      const { seat, scores } = standing(context);
      const own = given.board?.(context);
      const faces = isRecord(context) && areFaces(context.dice) ? context.dice : [];
      return {
        caption: faces.length > 0 ? `dice ${faces.join(" ")}` : counted(scores[seat] ?? 0, "point"),
        dice: faces.map((face) => ({ face, kept: false })),
        ...(!own?.race && { sheet: [{ label: "score", kind: "total", cells: scores }] }),
        ...own,
      };
    },
    announce: given.announce ?? ((move) => `${capitalised(notation.format(move))}.`),
    gist: (event) => (isEngines(event) ? undefined : gist(event)),
    gistOfMove: given.gistOfMove ?? notation.format,
  };
}
