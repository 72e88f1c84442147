// What `check` holds these games to, beside the laws of every game. Each is read from the log alone.
import { sum } from "@dicelog/engine/basics";
import type { EventBody, Invariant } from "@dicelog/engine/game";

function numbersIn(value: unknown): readonly number[] {
  return Array.isArray(value) ? value : [];
}

function ofType(events: readonly EventBody[], wanted: string): readonly EventBody[] {
  return events.filter(({ type }) => type === wanted);
}

/** The tiles that an event's player had left up by then. */
function tilesUp(events: readonly EventBody[], place: number, tiles: number): readonly number[] {
  const own = ofType(events.slice(0, place), "Shut").filter(({ player }) => player === events[place]?.player);
  const shut = own.flatMap((event) => numbersIn(event.tiles));
  return Array.from({ length: tiles }, (_, below) => below + 1).filter((tile) => !shut.includes(tile));
}

export const FARKLE_INVARIANTS: Readonly<Record<string, Invariant>> = {
  "a first bank is at least the minimum": ({ events, options }) =>
    ofType(events, "Banked").every(
      ({ score, points }) => score !== points || Number(points) >= Number(options.minBank),
    ),
  "a bank or a farkle is of all that was kept in the turn"({ events }) {
    let kept = 0;
    return events.every(({ type, worth = 0, points, lost }) => {
      kept = type === "TurnStarted" ? 0 : kept + Number(worth);
      return (points ?? lost ?? kept) === kept;
    });
  },
  "everyone has had as many turns at the end": ({ events, seats }) =>
    events.at(-1)?.type !== "GameEnded" || ofType(events, "TurnStarted").length % seats === 0,
};

export const LIARS_DICE_INVARIANTS: Readonly<Record<string, Invariant>> = {
  "a call costs the caller a die if the dice bear the bid out, and otherwise the bidder"({
    events,
    options,
  }) {
    let [dice, bid, caller]: [number[], EventBody | undefined, unknown] = [[], undefined, undefined];
    return events.every((event) => {
      if (event.type === "Rolled") dice = [...dice, ...numbersIn(event.dice)];
      if (event.type === "Moved" && event.move === "call") caller = event.player;
      else if (event.type === "Moved") bid = event;
      if (event.type !== "LostDie") return true;
      const [count = 0, face] = `${bid?.move}`.match(/\d+/g)?.map(Number) ?? [];
      const found = dice.splice(0).filter((die) => die === face || (die === 1 && options.wild === "ones"));
      return event.player === (found.length >= count ? caller : bid?.player);
    });
  },
  "each player throws the dice that they have left": ({ events, options }) =>
    events.every(({ type, player, dice }, place) => {
      const lost = (): number =>
        ofType(events.slice(0, place), "LostDie").filter((loss) => loss.player === player).length;
      return type !== "Rolled" || numbersIn(dice).length === Number(options.each) - lost();
    }),
};

export const SHUT_THE_BOX_INVARIANTS: Readonly<Record<string, Invariant>> = {
  "the tiles that are shut add up to the throw": ({ events }) =>
    events.every(
      ({ type, tiles }, place) =>
        type !== "Shut" || sum(numbersIn(tiles)) === sum(numbersIn(events[place - 2]?.dice)),
    ),
  "a score is what was not shut": ({ events, options }) =>
    events.every(
      ({ type, points }, place) =>
        type !== "Scored" || points === sum(tilesUp(events, place, Number(options.tiles))),
    ),
  "one die is thrown only once no tile above 6 is up": ({ events, options }) =>
    events.every(
      ({ dice }, place) =>
        numbersIn(dice).length !== 1 || Math.max(...tilesUp(events, place, Number(options.tiles))) <= 6,
    ),
};
