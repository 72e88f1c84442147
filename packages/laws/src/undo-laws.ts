import { Match } from "@dicelog/engine";
import { attempt, range, sameValue } from "@dicelog/engine/basics";
import { ensure, ensureSame } from "@dicelog/engine/game";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawsByName } from "./law.js";
import type { Playthrough } from "./playthrough.js";
import { UndoModel } from "./undo-model.js";

function follow(match: Match, model: UndoModel): Match {
  const step = match.steps.top;
  const { input } = step;
  model.follow(step);
  ensure(
    sameValue(step.after, model.state),
    `the game at seq ${step.seq} is as it was before all that was undone`,
  );
  ensureSame(match.takeBack(), model.takeBack(), `what undo would do at seq ${match.seq}`);
  if (input.kind === "undo")
    ensureSame(step.emitted, [{ type: "Undone", to: input.to }], "the events of an undo");
  if (input.kind === "retract")
    ensureSame(step.emitted, [], "the events of taking back a move that had none");
  return match;
}

function played({ game, header, steps }: Playthrough): { match: Match; model: UndoModel } {
  const model = new UndoModel(game, header);
  const start = follow(Match.start(game, header), model);
  return {
    match: steps.slice(1).reduce((match, { input }) => follow(match.apply(input), model), start),
    model,
  };
}

export const undoLaws: LawsByName = {
  "with real dice, undo takes back the last typed entry and all that bots did after it"(playthrough) {
    let { match, model } = played(playthrough);
    while (model.takeBack()) match = follow(match.undo(), model);
  },

  "a fork of a game undoes by itself, and leaves the first as it was"(playthrough) {
    const { game, header, steps } = playthrough;
    const { match, model } = played(playthrough);
    if (model.takeBack()) for (const _ of range(2)) follow(match.undo(), new UndoModel(game, header, steps));
  },

  "Undone may name just the standing events after which input was awaited"(playthrough) {
    const { match, model } = played(playthrough);
    const targets = new Set(model.targets());
    for (const to of range(match.seq + 1)) {
      ensureSame(match.takes({ kind: "undo", to }), targets.has(to), `whether Undone may name seq ${to}`);
      ensure(
        targets.has(to) || isLeft(attempt(() => match.apply({ kind: "undo", to }))),
        `an undo to seq ${to} is refused`,
      );
    }
    const to = [...targets][playthrough.spot % targets.size];
    if (to !== undefined) follow(match.apply({ kind: "undo", to }), model);
  },
};
