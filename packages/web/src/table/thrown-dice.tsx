import { itemAt } from "@dicelog/engine/basics";
import { Dice, useKeys } from "@dicelog/ui";
import type { JSX } from "preact";
import { type Action, Actions } from "./actions.js";
import { DialRows } from "./dial.js";
import { Tabletop, type TabletopProps } from "./tabletop.js";
import type { Choice } from "./use-choice.js";
import { usePlaces } from "./use-places.js";

interface ThrownDiceProps extends TabletopProps {
  readonly choice: Choice;
  readonly position: string;
  /** Tells one throw from the next. */
  readonly throwId: number;
  /** Absent while nobody here may move, when the buttons are `otherwise`. */
  readonly onMove: ((move: string) => void) | undefined;
  readonly otherwise: readonly Action[];
}

/** A table at which the app throws the dice. A box takes two taps in two places, so that no slip can cost one. */
export function ThrownDice({
  choice,
  position,
  throwId,
  onMove,
  otherwise,
  ...table
}: ThrownDiceProps): JSX.Element {
  const { filling, toggle, tiles, picksTiles } = choice;
  const offers = [...(filling ? [filling] : []), ...choice.offers];
  // A board lists its usual move last. Among moves that it did not declare, none stands out.
  const selected = offers.find(({ move }) => move !== undefined && move === choice.selected);
  const usual = choice.box ? filling : offers.length === 1 || offers.at(-1)?.key ? offers.at(-1) : undefined;
  const own = offers.map((offer) => {
    const { label, key, move, reason } = offer;
    return {
      label,
      key,
      reason,
      act: onMove && move ? (): void => onMove(move) : undefined,
      isMain: offer === (selected ?? usual),
      isSelected: offer === selected,
    };
  });
  const held = table.board.dice.map(({ kept }) => kept);
  const order = usePlaces(choice.dice, held, throwId);
  const digits = ((picksTiles && tiles && [...tiles.keys()]) || order).map((place, spot) => [
    spot + 1,
    onMove && toggle && (() => toggle(place)),
  ]);
  useKeys(
    Object.fromEntries([
      ...digits,
      ...own.flatMap(({ key, act }) => (key ? [[key.toLowerCase(), act]] : [])),
    ]),
  );
  return (
    <Tabletop
      {...table}
      onPick={onMove && choice.pick}
      picked={choice.box}
      onSelect={onMove && choice.selectMove}
      selected={choice.selectedMove}
    >
      <Dice
        dice={order.map((place) => itemAt(choice.dice, place))}
        onToggle={!picksTiles && onMove && toggle ? (spot) => toggle(itemAt(order, spot)) : undefined}
        thrown={{ id: throwId, held: order.map((place) => held[place] === true) }}
      />
      {tiles && <Dice dice={tiles} noun="Tile" onToggle={picksTiles ? onMove && toggle : undefined} />}
      {onMove && choice.dialled && <DialRows {...choice.dialled} onSelect={choice.selectMove} />}
      <Actions actions={onMove ? own : otherwise} position={position} />
    </Tabletop>
  );
}
