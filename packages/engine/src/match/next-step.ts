import { MAX_EVENTS } from "../basics/limits.js";
import { itemAt } from "../basics/lists.js";
import { problemIn, refuse } from "../basics/refusal.js";
import { itemsOf, type Stack } from "../basics/stack.js";
import { counted, groupDigits, showValue } from "../basics/text.js";
import { beforeStart, feed } from "../chart/chart.js";
import { chartOf } from "../chart/compiled.js";
import type { ChartState } from "../game/chart-state.js";
import { blame } from "../game/checking/fault.js";
import { couldShow, type DiceWanted, describeKinds, dieShowing, kindsIn, sidesOf } from "../game/die.js";
import type { EventBody } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import { type Opening, setupOf } from "../game/opening.js";
import { diceWantedIn, type Standing } from "../game/standing.js";
import { goesBack, isLogged, type Step, seqAfter, turnsBegunAfter } from "../game/step.js";
import { loggedMoveText } from "../game/view/notation.js";
import { faultIn } from "./audit.js";
import { describeAwaited, isListed, objectionTo } from "./legal-moves.js";
import { memoriesAfter } from "./veil.js";

export function tooManyEvents(): never {
  return refuse("limit", `the game has reached the limit of ${groupDigits(MAX_EVENTS)} events`);
}

function run(game: Game, before: ChartState, input: Input, emitted: EventBody[]): ChartState {
  let after: ChartState | undefined;
  try {
    if (input.kind !== "move" || isListed(game, before, input.move))
      after = feed(chartOf(game), before, input, emitted);
  } catch (error) {
    const { message, blames } = problemIn(error);
    if (blames) throw error;
    blame(game, message);
  }
  if (after) return after;
  if (input.kind !== "move") blame(game, `its chart awaits dice, but does not take ${showValue(input)}`);
  return refuse("illegal", `${objectionTo({ game, state: before }, input.move)}`);
}

function checkThrow(wanted: DiceWanted, faces: readonly number[]): void {
  if (Array.isArray(faces) && couldShow(wanted, faces)) return;
  const count = counted(kindsIn(wanted).length, "face");
  const kinds = describeKinds(wanted);
  const sides = kindsIn(wanted).map((kind) => `1 to ${sidesOf(kind)}`);
  refuse(
    "illegal",
    `expected ${count} from ${kinds ? `${sides.join(", ")} (${kinds})` : "1 to 6"}, found ${showValue(faces)}`,
  );
}

/** What hosts must know of a game that may not say it itself. */
function noted(
  before: ChartState,
  standing: Standing,
  input: Input,
  emitted: readonly EventBody[],
): Pick<ChartState, "thrown" | "turn"> {
  const started = emitted.findLast(({ type }) => type === "TurnStarted");
  return {
    thrown:
      input.kind === "dice"
        ? kindsIn(diceWantedIn(standing)).map((kind, place) => dieShowing(kind, itemAt(input.faces, place)))
        : before.thrown,
    turn: started ? Number(started.player) : before.turn,
  };
}

/** An input, put through the chart, with what a match notes beside the context. Nothing is audited. */
export function stepNoted(
  game: Game,
  before: ChartState,
  input: Input,
  seats: number,
): Pick<Step, "seat" | "after" | "emitted"> {
  const standing = game.standing(before.context);
  const { seat } = standing;
  if (input.kind === "dice") checkThrow(diceWantedIn(standing), input.faces);
  const emitted: EventBody[] = [];
  if (input.kind === "move" && game.recordsMoves)
    emitted.push({ type: "Moved", player: seat, move: loggedMoveText(input.move) });
  const bare = run(game, before, input, emitted);
  if (game.isBuiltIn && !game.declared) return { seat, after: bare, emitted };
  const open = { ...bare, ...noted(before, standing, input, emitted) };
  if (!game.secrets) return { seat, after: open, emitted };
  const [event] = emitted;
  const after = {
    ...open,
    lastThrow: input.kind === "dice" ? event && { event, before: before.context } : before.lastThrow,
  };
  const memories =
    seats === 2 && after.awaits !== "nothing"
      ? memoriesAfter(game, { input, seat, before, after, emitted })
      : undefined;
  return { seat, after: { ...after, memories }, emitted };
}

/** Puts an input through the chart, after the last of these steps. With none, the input is the start. */
export function nextStep({ game, header }: Opening, steps: Stack<Step> | undefined, input: Input): Step {
  const last = steps?.top;
  const before = last?.after ?? beforeStart(game.initialContext(setupOf(header)));
  if (before.awaits !== input.kind) refuse("illegal", describeAwaited({ game, state: before }));
  const { seat, after, emitted } = stepNoted(game, before, input, header.players.length);
  const step: Step = {
    input,
    seat,
    isEntry: input.kind === "dice" || (input.kind === "move" && header.players[seat]?.bot === undefined),
    turnsBegun: last ? turnsBegunAfter(last) : header.players.map(() => 0),
    before,
    after,
    seq: last ? seqAfter(last) : 0,
    emitted: last ? emitted : [header, ...emitted],
  };
  if (seqAfter(step) > MAX_EVENTS) tooManyEvents();
  if (game.isBuiltIn) return step;
  const fault = faultIn(
    game,
    header.players.length,
    itemsOf(steps, (earlier) => !isLogged(earlier) && !goesBack(earlier)),
    step,
  );
  return fault === undefined ? step : blame(game, fault);
}
