import { getOrCreate, itemAt } from "@dicelog/engine/basics";
import type { YahtzeeEvent } from "../events.js";
import { FIVE_ALIKE, UPPER, written } from "./model-cards.js";

type EventOfType<Type> = Extract<YahtzeeEvent, { type: Type }>;
type Boxes = Readonly<Record<string, number>>;

/** A turn that filled a box, as the events alone tell it. */
export interface ScoredTurn extends Omit<EventOfType<"Scored">, "type"> {
  readonly rolls: readonly EventOfType<"Rolled">[];
  readonly bonuses: EventOfType<"BonusEarned">[];
  /** The last dice, highest first, such as "66531". */
  readonly hand: string;
  readonly before: Boxes;
  readonly after: Boxes;
}

const known = new WeakMap<readonly YahtzeeEvent[], readonly ScoredTurn[]>();

export function scoredTurnsIn(events: readonly YahtzeeEvent[]): readonly ScoredTurn[] {
  return getOrCreate(known, events, () => readTurns(events));
}

function readTurns(events: readonly YahtzeeEvent[]): readonly ScoredTurn[] {
  const turns: ScoredTurn[] = [];
  let rolls: EventOfType<"Rolled">[] = [];
  for (const event of events) {
    if (event.type === "TurnStarted") rolls = [];
    if (event.type === "Rolled") rolls.push(event);
    if (event.type === "BonusEarned") turns.at(-1)?.bonuses.push(event);
    if (event.type !== "Scored") continue;
    const before = turns.findLast(({ player }) => player === event.player)?.after ?? {};
    const { kept, dice } = itemAt(rolls, rolls.length - 1);
    const after = { ...before, [event.box]: event.points };
    turns.push({ ...event, rolls, bonuses: [], hand: written([...kept, ...dice]), before, after });
  }
  return turns;
}

export function isAnotherYahtzee({ hand, before }: ScoredTurn, ownBox = "yahtzee"): boolean {
  return ownBox in before && FIVE_ALIKE.test(hand);
}

/** The upper box that five alike belong in. */
export function ownBoxOf({ hand }: ScoredTurn): string {
  return itemAt(UPPER, Number(hand[0]) - 1);
}
