import {
  eventsOf,
  type Game,
  type GameStarted,
  type Input,
  type LogEvent,
  Match,
  type Move,
  messageOf,
  moveBy,
  orRefuse,
  randomChooser,
  remembered,
  START,
  type Step,
  type Strategy,
  seededDice,
  setupOf,
  strategyChooser,
  strategyNamed,
  type Trace,
} from "@dicelog/engine";
import { inputStatements, openingStatements, type ScriptInput } from "@dicelog/runner";
import fc from "fast-check";
import { UndoModel } from "./undo-model.js";

/** A generated game. It need not have ended. */
export interface Playthrough {
  readonly game: Game;
  readonly header: GameStarted;
  /** What a script would have to supply: all but the bots' moves. */
  readonly inputs: readonly ScriptInput[];
  /** All that happened, and its log. */
  readonly steps: readonly Step[];
  readonly events: readonly LogEvent[];
  /** The same without what was undone. */
  readonly trace: Trace;
  /** Why the game broke off, if it failed at something that it had offered. */
  readonly fault?: string;
  /** An arbitrary number, for laws that pick a place in the game. */
  readonly spot: number;
}

/** Enough for ten seats at the longest built-in game. */
const MOST_STEPS = 1200;

const strategies = new WeakMap<Game, Map<string, Strategy | undefined>>();

/** Each strategy is made once, since some have tables to build. */
export function botMove(match: Match, bot: string): Move {
  const made = remembered(strategies, match.game, () => new Map<string, Strategy | undefined>());
  const strategy = remembered(made, bot, () => strategyNamed(match.game.bots, bot));
  return moveBy(strategy ? strategyChooser(match.game, strategy) : randomChooser(match.game), match);
}

/** Plays until `next` has nothing more. Seated bots make their own moves, and a seed overrules the faces. */
export function playOut(
  { game, header, spot }: Pick<Playthrough, "game" | "header" | "spot">,
  next: (match: Match) => ScriptInput | undefined,
): Playthrough {
  const inputs: ScriptInput[] = [];
  const steps: Step[] = [];
  const seeded = header.dice.source === "seed" ? seededDice(header.dice.seed) : undefined;

  function inputFor(match: Match): Input | undefined {
    const bot = match.state.awaits === "move" ? match.player.bot : undefined;
    if (bot !== undefined) return { kind: "move", move: botMove(match, bot) };
    const input = next(match);
    if (input) inputs.push(input);
    if (input?.kind === "dice" && seeded) return { kind: "dice", faces: seeded.draw(match.diceWanted) };
    return input?.kind === "take-back" ? match.takeBack() : input;
  }

  let fault: string | undefined;
  try {
    const match = new Match(game, header);
    for (
      let input: Input | undefined = START;
      input;
      input = steps.length < MOST_STEPS ? inputFor(match) : undefined
    )
      steps.push(orRefuse(match.apply(input)));
  } catch (error) {
    fault = messageOf(error);
  }
  const standing = new UndoModel(game, header, steps).steps;
  const trace = {
    ...setupOf(header),
    steps: standing,
    events: standing.flatMap(({ emitted }) => emitted).slice(1),
  };
  const playthrough = { game, header, spot, inputs, steps, events: steps.flatMap(eventsOf), trace, fault };
  return Object.assign(playthrough, { [fc.toStringMethod]: () => `\n${formatScript(playthrough)}` });
}

function isAwaited(match: Match, input: ScriptInput): boolean {
  return input.kind === "take-back" ? match.takeBack() !== undefined : match.takes(input);
}

/** Plays these inputs, passing over any that does not fit where it comes. */
export function playInputs(setting: Pick<Playthrough, "game" | "header" | "spot" | "inputs">): Playthrough {
  const left = setting.inputs.values();
  return playOut(setting, (match) => {
    for (const input of left) if (isAwaited(match, input)) return input;
    return undefined;
  });
}

/** The playthrough as a script for `dicelog run`. */
export function formatScript({ game, header, inputs }: Playthrough): string {
  const lines = [
    ...openingStatements(
      header,
      inputs.some(({ kind }) => kind === "dice"),
    ),
    ...inputs.flatMap((input) => inputStatements(game, header.dice, input)),
  ];
  return `${lines.join("\n")}\n`;
}
