import { builtInGames } from "@dicelog/api";
import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../basics/lists.js";
import { attempt } from "../basics/refusal.js";
import { itemsOf } from "../basics/stack.js";
import { linesOf } from "../game/events.js";
import { headerFor } from "../game/opening.js";
import { parseOptions } from "../game/options.js";
import { isLogged } from "../game/step.js";
import { openMatch } from "../log/store.js";
import { withoutCorrection } from "./cancel-correction.js";
import { Match } from "./match.js";
import { play } from "./play.js";

const logOf = (match) => linesOf(match.eventsFrom(0));
const entriesOf = (match) => itemsOf(match.standingSteps).filter((step) => step.isEntry && isLogged(step));
const picked = (items, pick) => items[pick % items.length];

const ACTS = {
  enter(match, pick) {
    if (match.state.awaits === "move")
      return match.apply({ kind: "move", move: picked(match.legalMoves(), pick) });
    return match.apply({
      kind: "dice",
      faces: range(match.diceWanted).map((die) => 1 + ((pick >> (3 * die)) % 6)),
    });
  },
  undo: (match) => match.undo(),
  redo: (match) => match.redo(),
  correct: (match, pick) => match.correct(picked(entriesOf(match), pick)),
  cut: (match, pick) => openMatch(logOf(match).slice(0, Math.max(1, match.seq - (pick % 5))), builtInGames),
  reopen: (match) => openMatch(logOf(match), builtInGames).with({ correction: match.correction }),
};

const anAct = fc.tuple(fc.constantFrom(...Object.keys(ACTS), ...Array(8).fill("enter")), fc.nat());

function holdsForAnyMix(claim) {
  const mixes = fc.array(anAct, { minLength: 20, maxLength: 80 });
  const property = fc.asyncProperty(fc.constantFrom(...builtInGames), mixes, async (game, acts) => {
    const players = [{ name: "Ann" }, { name: "Hal", bot: "random" }];
    let match = Match.start(game, headerFor(game, parseOptions(game, {}), players, { source: "manual" }));
    for (const [act, pick] of acts) {
      const [before, log] = [match, logOf(match)];
      match = await play(attempt(() => ACTS[act](before, pick)).right ?? before);
      expect(logOf(before)).toEqual(log);
      if (act !== "cut") expect(logOf(match).slice(0, log.length)).toEqual(log);
    }
    await claim(match);
  });
  return fc.assert(property, { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: 150 });
}

/** A move whose dice have not fallen is in no log. */
const logged = (match) => (match.takes({ kind: "retract" }) ? match.apply({ kind: "retract" }) : match);
const seen = ({ state, seq, standingSteps }) => [state, seq, itemsOf(standingSteps)];

it("equals a replay of its log, after any mix of move, undo, redo, correct, cut and reopen", () =>
  holdsForAnyMix((match) =>
    expect(seen(openMatch(logOf(match), builtInGames))).toEqual(seen(logged(match))),
  ));

it("can have every standing entry corrected, again and again, and the later ones follow", () =>
  holdsForAnyMix(async (mixed) => {
    let match = logged(mixed).with({ correction: undefined });
    const inputs = entriesOf(match).map(({ input }) => input);
    for (const place of [...inputs.keys(), ...inputs.keys()]) {
      match = match.correct(entriesOf(match)[place]);
      expect(entriesOf(match)).toHaveLength(place);
      // The bot's moves were arbitrary, so they are made again as they were.
      const steps = itemsOf(logged(mixed).standingSteps);
      const asBefore = (now) => steps[now.standingSteps.size]?.input;
      match = await play(match, (now) => (now.botToMove || entriesOf(now).length === place) && asBefore(now));
      expect([entriesOf(match).map(({ input }) => input), match.correction]).toEqual([inputs, undefined]);
    }
  }));

it("stands as it did once a correction is cancelled, however far that has gone", () =>
  holdsForAnyMix(async (mixed) => {
    const before = logged(mixed).with({ correction: undefined });
    for (const [place, entry] of entriesOf(before).entries()) {
      const correcting = before.correct(entry);
      for (const match of [correcting, await play(ACTS.enter(correcting, 7919 * place))]) {
        if (!match.correction) continue;
        const cancelled = withoutCorrection(match);
        expect([cancelled.state, cancelled.correction]).toEqual([before.state, undefined]);
        expect(openMatch(logOf(cancelled), builtInGames).state).toEqual(before.state);
      }
    }
  }));
