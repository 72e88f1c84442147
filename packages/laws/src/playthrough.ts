import { Match, moveBy, randomChooser, strategyChooser } from "@dicelog/engine";
import { messageOf, range } from "@dicelog/engine/basics";
import {
  type DiceWanted,
  diceWantedIn,
  type EventBody,
  eventsOf,
  type Game,
  type GameStarted,
  headerFor,
  type LogEvent,
  type Move,
  type Setup,
  type Step,
  setupOf,
  strategyNamed,
  type Trace,
} from "@dicelog/engine/game";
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
  /** The game without what was undone. */
  readonly trace: Trace;
  /** Why the game broke off, if it failed at something that it had offered. */
  readonly fault?: string;
  /** An arbitrary number, for laws that pick a place in the game. */
  readonly spot: number;
}

/** Enough for ten seats at the longest built-in game. */
const MOST_STEPS = 1200;

function botMove(match: Match, bot: string): Move {
  const strategy = strategyNamed(match.game.bots, bot);
  return moveBy(strategy ? strategyChooser(match.game, strategy) : randomChooser(match.game), match);
}

/** The match after the first `count` steps of a playthrough. */
export function matchAfter({ game, header, steps }: Playthrough, count = steps.length): Match {
  return steps.slice(1, count).reduce((match, { input }) => match.apply(input), Match.start(game, header));
}

/** `steps` are those that no undo took back. */
export function traceOf(setup: Setup, steps: readonly Step[]): Trace {
  const events: EventBody[] = [];
  // An exhaustive check does this at every step, and flatMap is several times slower.
  for (const { emitted } of steps) events.push(...emitted);
  return { ...setup, steps, events: events.slice(1) };
}

/** Plays until `next` has nothing more. Seated bots make their own moves, and a seed overrules the faces. */
export function playOut(
  { game, header, spot }: Pick<Playthrough, "game" | "header" | "spot">,
  next: (match: Match) => ScriptInput | undefined,
): Playthrough {
  const inputs: ScriptInput[] = [];
  /** Unlike `play`, this lets `next` stop the game even where dice or a bot could go on. */
  function after(match: Match): Match | undefined {
    if (match.botToMove !== undefined)
      return match.apply({ kind: "move", move: botMove(match, match.botToMove) });
    const input = next(match);
    if (!input) return undefined;
    inputs.push(input);
    if (input.kind === "take-back") return match.undo();
    return (input.kind === "dice" && match.unasked()) || match.apply(input);
  }

  const steps: Step[] = [];
  let fault: string | undefined;
  try {
    let match: Match | undefined = Match.start(game, header);
    while (match && steps.push(match.steps.top) < MOST_STEPS) match = after(match);
  } catch (error) {
    fault = messageOf(error);
  }
  const trace = traceOf(setupOf(header), new UndoModel(game, header, steps).steps);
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

/** For games that are searched, and not generated: people in every seat, and listed dice. */
export function searchedHeader(game: Game, { seats, options }: Setup): GameStarted {
  return headerFor(
    game,
    options,
    range(seats).map((seat) => ({ name: `P${seat + 1}` })),
    { source: "script" },
  );
}

export function scriptOfInputs(game: Game, setup: Setup, inputs: readonly ScriptInput[]): string {
  return formatScript({
    ...playInputs({ game, header: searchedHeader(game, setup), spot: 0, inputs }),
    inputs,
  });
}

/** The playthrough as a script for `dicelog run`. */
export function formatScript({ game, header, inputs, steps }: Playthrough): string {
  const throws = steps.filter(({ input }) => input.kind === "dice").values();
  const wantedFor = ({ kind }: ScriptInput): DiceWanted | undefined => {
    const step = kind === "dice" ? throws.next().value : undefined;
    return step && diceWantedIn(game.standing(step.before.context));
  };
  const lines = [
    ...openingStatements(
      header,
      inputs.some(({ kind }) => kind === "dice"),
    ),
    ...inputs.flatMap((input) => inputStatements(game, header.dice, input, wantedFor(input))),
  ];
  return `${lines.join("\n")}\n`;
}
