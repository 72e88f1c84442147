// The one place that works out what a seat may see. Every host shows states and steps that have come through here.
import { formatJson, sameValue } from "../basics/json.js";
import { range } from "../basics/lists.js";
import { itemsOf, pushed, type Stack } from "../basics/stack.js";
import type { ChartState } from "../game/chart-state.js";
import { type Die, describeDice } from "../game/die.js";
import type { EventBody, Player } from "../game/events.js";
import type { Game } from "../game/game.js";
import type { Input } from "../game/input.js";
import { SECRET_MOVE, type Viewer } from "../game/secrets.js";
import type { Step } from "../game/step.js";

function eventSeenBy(game: Game, event: EventBody, viewer: Viewer, before: unknown): EventBody {
  if (event.type !== "GameStarted") return game.secrets?.event(event, viewer, before) ?? event;
  // A seed holds every die.
  return game.secrets ? { ...event, dice: { source: "script" } } : event;
}

function facesIn({ dice }: EventBody, count: number): readonly number[] {
  return range(count).map((place) => (Array.isArray(dice) && Number(dice[place])) || 0);
}

function thrownSeenBy(
  game: Game,
  { thrown, lastThrow }: ChartState,
  viewer: Viewer,
): readonly Die[] | undefined {
  if (!thrown || !lastThrow) return undefined;
  const faces = facesIn(eventSeenBy(game, lastThrow.event, viewer, lastThrow.before), thrown.length);
  return thrown.map(({ label, ...die }, place) => (faces[place] ? { ...die, label } : { ...die, face: 0 }));
}

/** A finished game shows everything. */
export function stateSeenBy(game: Game, state: ChartState, viewer: Viewer): ChartState {
  if (!game.secrets || state.awaits === "nothing" || state.viewer === viewer) return state;
  const { value, awaits, history, turn, memories } = state;
  return {
    value,
    awaits,
    history,
    turn,
    viewer,
    context: game.secrets.context(state.context, viewer),
    thrown: thrownSeenBy(game, state, viewer),
    memories: memories?.map((memory, seat) => (seat === viewer ? memory : 0)),
  };
}

/** Whose view a shared screen shows: that of its one person, and otherwise a watcher's. */
export function viewerAmong(players: readonly Player[]): Viewer {
  const [person = null, another] = range(players.length).filter((seat) => players[seat]?.bot === undefined);
  return another === undefined ? person : null;
}

export function seenByMover(game: Game, state: ChartState): ChartState {
  return game.secrets ? stateSeenBy(game, state, game.standing(state.context).seat) : state;
}

function inputSeen(input: Input, [first]: readonly EventBody[], [seen]: readonly EventBody[]): Input {
  if (!seen || sameValue(first, seen)) return input;
  if (input.kind === "dice") return { kind: "dice", faces: facesIn(seen, input.faces.length) };
  return input.kind === "move" ? { kind: "move", move: SECRET_MOVE } : input;
}

export function stepSeenBy(game: Game, step: Step, viewer: Viewer): Step {
  if (!game.secrets) return step;
  const emitted = step.emitted.map((event) => eventSeenBy(game, event, viewer, step.before.context));
  return {
    ...step,
    input: inputSeen(step.input, step.emitted, emitted),
    before: stateSeenBy(game, step.before, viewer),
    after: stateSeenBy(game, step.after, viewer),
    emitted,
  };
}

/** In a step in which everyone chooses at once, the seats that have yet to. Otherwise none. */
export function choosersIn(game: Game, { awaits, context }: ChartState): readonly number[] {
  return awaits === "move" ? (game.declared?.choosers(context) ?? []) : [];
}

/** Such a step as it stands for one of its choosers, whoever has chosen already. */
export function stateForChooser(game: Game, state: ChartState, seat: number): ChartState {
  return { ...state, context: game.declared?.forChooser(state.context, seat) ?? state.context };
}

/** Whether the step is a choice that is not shown until the others are in. */
export function isSealed(game: Game, { after }: Step): boolean {
  return choosersIn(game, after).length > 0 && game.declared?.beforeChoices(after.context) !== after.context;
}

function sealed(step: Step): Step {
  const emitted = step.emitted.map((event) =>
    event.type === "Moved" ? { ...event, move: SECRET_MOVE.type } : event,
  );
  return { ...step, input: { kind: "move", move: SECRET_MOVE }, emitted };
}

/** The last of the steps, which by default are all of them. The stack keeps its size. */
export function stepsSeenBy(game: Game, steps: Stack<Step>, viewer: Viewer, most = steps.size): Stack<Step> {
  const unopened = itemsOf(steps, (step) => isSealed(game, step));
  if (steps.top.after.awaits === "nothing" || (!game.secrets && unopened.length === 0)) return steps;
  const seen = (step: Step): Step =>
    stepSeenBy(game, unopened.includes(step) && step.seat !== viewer ? sealed(step) : step, viewer);
  return stackEndingIn(itemsOf(steps).slice(-most).map(seen), steps.size) ?? steps;
}

/** A stack of this size that has lost all but these steps. */
export function stackEndingIn([first, ...rest]: readonly Step[], size: number): Stack<Step> | undefined {
  return first && rest.reduce(pushed<Step>, { top: first, below: undefined, size: size - rest.length });
}

/** 53 bits. */
function hashOf(text: string): number {
  let [low, high] = [0x811c9dc5, 0x2545f491];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), 0x9e3779b1) ^ (high >>> 15);
    high = Math.imul(high ^ low, 0x85ebca6b) ^ (low >>> 13);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

/** For each of two seats, a hash of all that it has seen. An equilibrium chooses by that. Short rules' dice have no order in it. */
export function memoriesAfter(
  game: Game,
  step: Pick<Step, "input" | "seat" | "before" | "after" | "emitted">,
): readonly number[] {
  const { input, before, after } = step;
  const isJoint = choosersIn(game, before).length > 0;
  return range(2).map((viewer) => {
    const { context, thrown = [] } = stateSeenBy(game, after, viewer);
    const events = step.emitted
      .filter(({ type }) => type !== "GameStarted" && !(type === "Moved" && isJoint && step.seat !== viewer))
      .map((event) => eventSeenBy(game, event, viewer, before.context));
    const faces = input.kind === "dice" ? thrown.map((die) => describeDice([die])).sort() : [];
    const seen = game.declared
      ? [events.map(({ dice: _, ...rest }) => rest), faces, game.key?.(context)]
      : [events, context];
    return hashOf(`${before.memories?.[viewer] ?? 0}${formatJson(seen)}`);
  });
}
