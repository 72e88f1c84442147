import { range } from "@dicelog/engine/basics";
import type { Die } from "@dicelog/engine/game";
import { useRef } from "preact/hooks";

interface Layout {
  readonly dice: readonly Die[];
  readonly throwId: number;
  readonly order: readonly number[];
}

const lookOf = ({ face, name, label }: Die): string => `${face} ${name} ${label}`;

/** A die that `stays` goes where one like it lay, and the others fill the gaps. */
function arranged(
  dice: readonly Die[],
  stays: readonly boolean[],
  earlier: readonly Die[],
): readonly number[] {
  const order = range(dice.length).fill(-1);
  for (const [place, die] of dice.entries()) {
    const fitting = earlier.flatMap((one, spot) =>
      order[spot] === -1 && lookOf(one) === lookOf(die) ? spot : [],
    );
    const spot = fitting.find((one) => earlier[one]?.kept === die.kept) ?? fitting[0];
    if (stays[place] && spot !== undefined) order[spot] = place;
  }
  const rest = range(dice.length).filter((place) => !order.includes(place));
  return order.map((place) => (place < 0 ? (rest.shift() ?? 0) : place));
}

/** A game sorts its dice, but on the table a held die stays where it lies. Gives, from the left, each die's place among the game's. */
export function usePlaces(
  dice: readonly Die[],
  held: readonly boolean[],
  throwId: number,
): readonly number[] {
  const last = useRef<Layout>({ dice, throwId, order: range(dice.length) });
  const before = last.current;
  const lying = before.order.flatMap((place) => before.dice[place] ?? []);
  const isSameThrow = before.throwId === throwId;
  const order =
    before.dice.length !== dice.length
      ? range(dice.length)
      : isSameThrow && `${before.dice.map(lookOf)}` === `${dice.map(lookOf)}`
        ? before.order
        : arranged(dice, isSameThrow ? dice.map(() => true) : held, lying);
  last.current = { dice, throwId, order };
  return order;
}
