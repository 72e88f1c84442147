import { boardIn, choosersIn, legalMovesIn, Match, stateSeenBy, stepSeenBy } from "@dicelog/engine";
import { formatJson, itemAt, parseJson, range, sameValue } from "@dicelog/engine/basics";
import {
  ensure,
  type Game,
  type Input,
  kindsIn,
  type Move,
  type Step,
  sidesOf,
  type Viewer,
} from "@dicelog/engine/game";
import type { LawsByName } from "./law.js";

/** How many of a game's throws and moves are changed, and how far each twin is followed. */
const MOST = { changes: 6, steps: 12 };

/** All that hosts make their screens and messages from, by name. Each is text, so that it is compared byte for byte. */
function looksTo(
  viewer: Viewer,
  { game, header, steps, state, seat }: Match,
): Readonly<Record<string, string>> {
  const { input, emitted, after } = stepSeenBy(game, steps.top, viewer);
  const names = header.players.map(({ name }) => name);
  const parts = {
    events: [input, emitted],
    context: after,
    turn: seat,
    "legal moves": [legalMovesIn(game, after), viewer === seat && legalMovesIn(game, state)],
    board: boardIn({ game, state: after }),
    transcript: emitted.map((event) => game.view.narrate(event, after.context, names, after.thrown)),
  };
  return Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, formatJson(part)]));
}

/** Another throw, or another move of the same kind. */
function otherThan(input: Input, match: Match, spot: number): Input | undefined {
  if (input.kind === "dice") {
    const place = spot % input.faces.length;
    const sides = sidesOf(itemAt(kindsIn(match.diceWanted), place));
    const face = 1 + ((itemAt(input.faces, place) + (spot % Math.max(1, sides - 1))) % sides);
    return { kind: "dice", faces: input.faces.with(place, face) };
  }
  const isOther = (move: Move): boolean =>
    input.kind === "move" && move.type === input.move.type && !sameValue(move, input.move);
  const move = match.legalMoves().find(isOther);
  return move && { kind: "move", move };
}

function checkTwins(viewer: Viewer, before: Match, [changed, ...later]: readonly Step[], other: Input): void {
  const { game } = before;
  if (!changed) return;
  let [real, twin] = [before.apply(changed.input), before.apply(other)];
  const areAlike = (see: (match: Match) => unknown): boolean => sameValue(see(real), see(twin));
  const inputsAreAlike = areAlike(({ steps }) => stepSeenBy(game, steps.top, viewer).input);
  // The other sign of a secret is a context that hides a difference which the dice have made.
  const hidesDifference =
    other.kind === "dice" &&
    !areAlike(({ state }) => state.context) &&
    areAlike(({ state }) => stateSeenBy(game, state, viewer).context) &&
    !game.declared;
  if (!inputsAreAlike && !hidesDifference) return;

  const who = viewer === null ? "a watcher" : `seat ${viewer}`;
  for (const [place, { input }] of [changed, ...later.slice(0, MOST.steps)].entries()) {
    if (place > 0 && !twin.takes(input)) return;
    if (place > 0) [real, twin] = [real.apply(input), twin.apply(input)];
    if (real.state.awaits === "nothing" || twin.state.awaits === "nothing") return;
    const [one, another] = [looksTo(viewer, real), looksTo(viewer, twin)];
    const part = Object.keys(one).find((name) => one[name] !== another[name]);
    // From a later step on, the rules may show a secret, in an event or in the context.
    if (place > 0 && (part === "events" || part === "context")) return;
    ensure(
      part === undefined,
      `the secret of seq ${changed.seq} is kept from ${who}, but it shows in the ${part} by seq ${real.seq - 1}`,
    );
  }
}

export function secretLaws(game: Game): LawsByName {
  if (!game.secrets) return {};
  return {
    "two games that differ only in a secret look the same to whoever may not see it"({
      header,
      steps,
      spot,
    }) {
      let match: Match = Match.start(game, { ...header, dice: { source: "script" } });
      const first = spot % steps.length;
      for (const [place, { input }] of steps.entries()) {
        if (place === 0) continue;
        const isTried = place <= MOST.changes || (place >= first && place < first + MOST.changes);
        const other = isTried && choosersIn(game, match.state).length === 0 && otherThan(input, match, spot);
        if (other)
          for (const viewer of [null, ...range(header.players.length)])
            checkTwins(viewer, match, steps.slice(place), other);
        match = match.apply(input);
      }
    },

    "what a seat may see is plain data, with the legal moves that it really has"({ steps }) {
      for (const { after, seq } of steps.filter((step) => step.after.awaits === "move")) {
        const seen = stateSeenBy(game, after, game.standing(after.context).seat);
        const sent = { ...seen, context: parseJson(JSON.stringify(seen.context)) };
        ensure(
          sameValue(legalMovesIn(game, sent), legalMovesIn(game, after)),
          `the mover can tell the legal moves after seq ${seq}`,
        );
      }
    },
  };
}
