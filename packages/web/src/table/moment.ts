import { type Game, passesTurn, type Step, scoringOf, signOf } from "@dicelog/engine/game";

/** What a step comes to, for the table to make something of. */
export type Moment = "throw" | "bust" | "bank" | "bonus" | "win";

/** It goes by the scores and by the tones of the game's own narration, so that any game has its moments. */
export function momentOf(game: Game, step: Step, names: readonly string[]): Moment | undefined {
  const { input, before, after, emitted, seat } = step;
  if (after.awaits === "nothing") return "win";
  if (input.kind !== "move" && input.kind !== "dice") return undefined;
  const tones = emitted.flatMap((event) =>
    game.view.narrate(event, after.context, names, after.thrown).map(({ tone }) => tone),
  );
  const [was = 0, is = 0] = [before, after].map(({ context }) => game.standing(context).scores[seat]);
  const gain = signOf(scoringOf(game, names.length)) * (is - was);
  const cheers = tones.filter((tone) => tone === "good").length;
  if (cheers > (passesTurn(step) ? 1 : 0)) return "bonus";
  if (gain > 0) return "bank";
  if (gain < 0 || tones.includes("bad") || (input.kind === "dice" && passesTurn(step))) return "bust";
  if (input.kind === "dice") return "throw";
  return passesTurn(step) && !game.secrets ? "bank" : undefined;
}
