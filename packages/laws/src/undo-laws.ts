import { ensure, ensureSame, type Input, Match, orRefuse, range, sameValue } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import type { LawsByName } from "./law.js";
import type { Playthrough } from "./playthrough.js";
import { UndoModel } from "./undo-model.js";

function follow(match: Match, model: UndoModel, input: Input): void {
  const step = orRefuse(match.apply(input));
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
}

function played({ game, header, steps }: Playthrough): { match: Match; model: UndoModel } {
  const match = new Match(game, header);
  const model = new UndoModel(game, header);
  for (const { input } of steps) follow(match, model, input);
  return { match, model };
}

export const undoLaws: LawsByName = {
  "with real dice, undo takes back the last typed entry and all that bots did after it"(playthrough) {
    const { match, model } = played(playthrough);
    for (let input = model.takeBack(); input; input = model.takeBack()) follow(match, model, input);
  },

  "a fork of a game undoes by itself, and leaves the first as it was"(playthrough) {
    const { match, model } = played(playthrough);
    const input = model.takeBack();
    if (!input) return;
    for (const each of [match.fork(), match])
      follow(each, new UndoModel(playthrough.game, playthrough.header, playthrough.steps), input);
  },

  "Undone may name just the standing events after which input was awaited"(playthrough) {
    const { match, model } = played(playthrough);
    const targets = new Set(model.targets());
    for (const to of range(match.seq + 1)) {
      ensureSame(match.mayRewindTo(to), targets.has(to), `whether Undone may name seq ${to}`);
      ensure(targets.has(to) || isLeft(match.apply({ kind: "undo", to })), `an undo to seq ${to} is refused`);
    }
    const to = [...targets][playthrough.spot % targets.size];
    if (to !== undefined) follow(match, model, { kind: "undo", to });
  },
};
