import { MAX_PLAYERS } from "@dicelog/engine/basics";
import type { Game } from "@dicelog/engine/game";
import { suiteOf } from "./laws.js";
import type { Playthrough } from "./playthrough.js";

type Reaches = (playthrough: Playthrough) => boolean;

function undoesABotsMove({ steps }: Playthrough): boolean {
  return steps.some(
    ({ input, isEntry }, place) =>
      input.kind === "move" && !isEntry && steps[place + 1]?.input.kind === "undo",
  );
}

/** What the generated games should reach, by name. */
export function rareCasesOf(game: Game): ReadonlyMap<string, Reaches> {
  const suite = suiteOf(game);
  const { least, most } = game.seats;
  const common: Record<string, Reaches> = {
    "a finished game": ({ trace }) => trace.events.at(-1)?.type === "GameEnded",
    [least === 1 ? "one seat" : `${least} seats`]: ({ trace }) => trace.seats === least,
    ...(most > least && {
      [most === MAX_PLAYERS ? "ten seats" : `${most} seats`]: ({ trace }) => trace.seats === most,
    }),
    ...(!game.secrets && {
      "an undo of the end": ({ steps }) =>
        steps.some(({ input, before }) => input.kind === "undo" && before.awaits === "nothing"),
    }),
    ...((suite?.conceivableMoves.length ?? 0) > 0 && { "an undo past a bot's move": undoesABotsMove }),
  };
  const choices = game.options.flatMap((spec) =>
    ("choices" in spec ? spec.choices : [spec.least, spec.fallback, spec.most]).map(
      (value): [string, Reaches] => [
        `${spec.name} ${value}`,
        ({ header }) => header.options[spec.name] === value,
      ],
    ),
  );
  const own = Object.entries(suite?.rareCases ?? {}).map(([name, reaches]): [string, Reaches] => [
    name,
    ({ trace, fault }) => fault === undefined && reaches(trace) === true,
  ]);
  return new Map([...own, ...Object.entries(common), ...choices]);
}
