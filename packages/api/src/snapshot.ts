import type { ExternalBot } from "@dicelog/analysis";
import { adviseOn, fillSeats, reviewOf, valuationFor } from "@dicelog/analysis";
import type { Dice, Input, LogEvent, Result, Step, Valuation } from "@dicelog/engine";
import {
  deepFreeze,
  diceSource,
  eventsOf,
  fail,
  type Match,
  parseLegalMove,
  play,
  quote,
  seededDice,
  setupOf,
  stop,
  winnersIn,
} from "@dicelog/engine";
import { chain, isLeft, map, right } from "fp-ts/lib/Either.js";
import type { Bot, GameState } from "./game-state.js";
import { memoryTables } from "./memory-tables.js";

/** A match that nothing will move again, and how it came about. */
export interface Past {
  readonly match: Match;
  readonly inputs: readonly Input[];
  readonly events: readonly LogEvent[];
  readonly bots: Readonly<Record<string, Bot>>;
}

export function extended(past: Omit<Past, "match">, match: Match, steps: readonly Step[]): GameState {
  return stateOf({
    match,
    bots: past.bots,
    inputs: past.inputs.concat(steps.map(({ input }) => input)),
    events: past.events.concat(steps.flatMap(eventsOf)),
  });
}

function applied(past: Past, input: Input): Result<GameState> {
  const match = past.match.fork();
  return map((step: Step) => extended(past, match, [step]))(match.apply(input));
}

function seededDiceOf({ header: { dice }, facesDrawn }: Match): Dice | undefined {
  return dice.source === "seed" ? seededDice(dice.seed, facesDrawn) : undefined;
}

function rolled(past: Past, given: readonly number[] | undefined): Result<GameState> {
  const seeded = seededDiceOf(past.match)?.draw(past.match.diceWanted);
  if (seeded && given) return fail("usage", "a seeded game throws its own dice; call roll() with no faces");
  const faces = seeded ?? given;
  if (!Array.isArray(faces)) return fail("usage", "this game has no seed, so roll() needs a list of faces");
  return applied(past, { kind: "dice", faces: [...faces] });
}

function ownBot({ bots }: Past, name: string): Result<ExternalBot> {
  const bot = Object.hasOwn(bots, name) ? bots[name] : undefined;
  if (!bot) return fail("usage", `the bot ${quote(name)} is not among the bots given`);
  return right(async (turn) => right(String(await bot(deepFreeze(turn)))));
}

async function advanced(past: Past): Promise<Result<GameState>> {
  const match = past.match.fork();
  const seats = await fillSeats(match.game, match.header, {
    person: () => stop("input-ended"),
    tables: memoryTables,
    externalBot: (name) => ownBot(past, name),
  });
  if (isLeft(seats)) return seats;
  const steps: Step[] = [];
  const ending = await play(match, {
    seats: seats.right,
    dice: diceSource(seededDiceOf(match) ?? { draw: () => undefined }),
    observe: (step) => void steps.push(step),
  });
  return map(() => extended(past, match, steps))(ending);
}

function stateOf(past: Past): GameState {
  const { match, inputs, events } = past;
  const { game, header, state } = match;
  const recording = { game, header, inputs, events: events.length };
  const data = deepFreeze({
    game: game.name,
    options: header.options,
    players: header.players,
    awaits: state.awaits === "start" ? "nothing" : state.awaits,
    seat: match.seat,
    diceWanted: state.awaits === "dice" ? match.diceWanted : 0,
    moves: match.legalMoves().map((move) => game.formatMove(move)),
    position: game.position(state.context),
    scores: game.scores(state.context),
    winners: winnersIn(events),
  });
  return Object.freeze<GameState>({
    ...data,
    events: Object.freeze(events),
    move: (text) =>
      chain((move: { type: string }) => applied(past, { kind: "move", move }))(
        parseLegalMove(match, String(text)),
      ),
    roll: (faces) => rolled(past, faces),
    advance: () => advanced(past),
    advise: () => adviseOn(game, setupOf(header), state, memoryTables),
    review: async () =>
      map((valuation: Valuation) => reviewOf(recording, valuation))(
        await valuationFor(game, setupOf(header), memoryTables),
      ),
  });
}
