// One step of a game in a few words, for a list of moves.
import { notationIn, turnOfAnother } from "@dicelog/engine";
import { capitalised } from "@dicelog/engine/basics";
import { type Game, HAS_CHOSEN, isSecretMove, type Step } from "@dicelog/engine/game";

function asSentence(text: string): string {
  return capitalised(text).replace(/(?<=[\p{L}\p{N}])$/u, ".");
}

/** In the game's gists, or where it has none, in its own narration. */
export function describeStep(
  game: Game,
  { input, emitted, before, after }: Step,
  names: readonly string[],
): string {
  const { view } = game;
  if (input.kind === "start") return "The game begins";
  const told = emitted.map((event) => view.tell?.(event, after.context, names, after.thrown));
  const parts = emitted.flatMap((event, place) => (told[place] ?? view.gist(event, after.thrown)) || []);
  if (parts.length === 0 && input.kind === "move" && isSecretMove(input.move)) return HAS_CHOSEN;
  if (parts.length === 0 && input.kind === "move")
    return capitalised(view.gistOfMove(input.move, notationIn({ game, state: before }).format(input.move)));
  const areClauses = parts.length < 2 || !(told.some(Boolean) || parts.some((part) => part.includes(":")));
  return areClauses ? capitalised(parts.join(", and ")) : parts.map(asSentence).join(" ");
}

/** `describeStep` for a list under the name of the player whose turn it is. Another player's step is named as theirs. */
export function describeStepInTurn(game: Game, step: Step, names: readonly string[]): string {
  const isAnothers = turnOfAnother({ game, state: step.before }) !== undefined;
  return (isAnothers ? `${names[step.seat]}: ` : "") + describeStep(game, step, names);
}
