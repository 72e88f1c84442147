import { distinctThrows, legalMovesIn, Match } from "@dicelog/engine";
import { sameValue } from "@dicelog/engine/basics";
import {
  type ChartState,
  couldShow,
  type EventBody,
  ensure,
  ensureSame,
  type Game,
  headerFor,
  type Input,
  type ModelRequest,
  type Move,
  type Playing,
  parseOptions,
  type Setup,
  START,
  type Suite,
  setupOf,
} from "@dicelog/engine/game";
import type { ScriptInput } from "@dicelog/runner";
import type { Law } from "./law.js";
import { type Playthrough, playInputs } from "./playthrough.js";
import { UndoModel } from "./undo-model.js";

/** Five dice have 252 sets of faces, and each is played with every move. */
const MOST_DICE_TRIED = 5;

/** A reference model in mid-game. */
class ModelRun {
  request: ModelRequest | undefined;
  #emitted: EventBody[] = [];
  readonly #playing: Playing<void>;

  constructor(suite: Suite, setup: Setup) {
    this.#playing = suite.model(setup, (event) => this.#emitted.push(event));
  }

  /** Gives the events that the input must cause. */
  give(input: Input): readonly EventBody[] {
    const moves = this.request && "moves" in this.request ? this.request.moves : [];
    const place = input.kind === "move" ? moves.findIndex((move) => sameValue(move, input.move)) : -1;
    ensure(input.kind !== "move" || place >= 0, `${JSON.stringify(input)} is legal`);
    this.#emitted = [];
    const next = this.#playing.next(input.kind === "dice" ? input.faces : [place]);
    this.request = next.done ? undefined : next.value;
    return this.#emitted;
  }
}

function requestOf(game: Game, state: ChartState): ModelRequest | undefined {
  const seat = game.standing(state.context).seat;
  if (state.awaits === "dice") return { seat, dice: game.standing(state.context).diceWanted };
  return state.awaits === "move" ? { seat, moves: legalMovesIn(game, state) } : undefined;
}

function ensureSameRequest(
  game: Game,
  found: ModelRequest | undefined,
  expected: ModelRequest | undefined,
  place: string,
): void {
  const [offered = [], legal = []] = [found, expected].map((request) =>
    request && "moves" in request ? request.moves : [],
  );
  if (sameValue(found, expected)) return;
  const lacking = (some: readonly Move[], others: readonly Move[]): string =>
    some
      .filter((move) => !others.some((other) => sameValue(move, other)))
      .map((move) => game.notation.format(move))
      .join(", ");
  if (offered.length > 0 && legal.length > 0) {
    ensure(
      lacking(legal, offered) === "",
      `every legal move is offered ${place}; it lacks ${lacking(legal, offered)}`,
    );
    ensure(
      lacking(offered, legal) === "",
      `only legal moves are offered ${place}; it offers ${lacking(offered, legal)}`,
    );
  }
  ensureSame(found, expected, `what is awaited ${place}`);
}

function ensureFollowsModel(suite: Suite, { game, header, steps }: Playthrough): void {
  const undo = new UndoModel(game, header);
  let model = new ModelRun(suite, setupOf(header));
  for (const step of steps) {
    const { input, emitted, after, seq } = step;
    undo.follow(step);
    if (input.kind === "undo" || input.kind === "retract") {
      model = new ModelRun(suite, setupOf(header));
      for (const standing of undo.steps) model.give(standing.input);
    } else {
      ensureSame(
        emitted.filter((event) => event !== header),
        model.give(input),
        `the events from seq ${seq}`,
      );
    }
    ensureSameRequest(game, requestOf(game, after), model.request, `after seq ${seq + emitted.length - 1}`);
  }
}

/** Each first throw with each move that may follow it. On a scorecard, that is every hand in every box. */
function everyOpening(game: Game, suite: Suite): readonly Playthrough[] {
  const header = headerFor(game, parseOptions(game, {}), [{ name: "P1" }], { source: "script" });
  const after = (...inputs: readonly Input[]): ModelRequest | undefined => {
    const model = new ModelRun(suite, setupOf(header));
    for (const input of [START, ...inputs]) model.give(input);
    return model.request;
  };
  const first = after();
  const count = first && "dice" in first ? first.dice : 0;
  const wanted = Match.start(game, header).diceWanted;
  // A house rule's dice may have too many throws to try, or other sides.
  const throws =
    count <= MOST_DICE_TRIED ? distinctThrows(count).filter((faces) => couldShow(wanted, faces)) : [];
  return throws.flatMap((faces) => {
    const thrown = { kind: "dice", faces: faces.toReversed() } as const;
    const request = after(thrown);
    const moves = request && "moves" in request ? request.moves : [];
    // Moves that only call for dice show nothing by themselves.
    const telling = moves
      .filter((move) => !("faces" in move))
      .map((move): ScriptInput[] => [thrown, { kind: "move", move }]);
    return [[thrown], ...telling].map((inputs) => playInputs({ game, header, spot: 0, inputs }));
  });
}

export function modelLaws(game: Game, suite: Suite): readonly Law[] {
  return [
    {
      name: "the events and the legal moves are the reference model's",
      check: (playthrough) => ensureFollowsModel(suite, playthrough),
      examples: () => everyOpening(game, suite),
    },
    {
      name: "the options are those of the rules",
      check() {
        const options = game.options.map((spec) => [
          spec.name,
          [
            spec.fallback,
            ...("choices" in spec
              ? spec.choices.filter((choice) => choice !== spec.fallback)
              : [spec.least, spec.most]),
          ],
        ]);
        ensureSame(Object.fromEntries(options), suite.options, "each option's default and other values");
      },
    },
  ];
}
