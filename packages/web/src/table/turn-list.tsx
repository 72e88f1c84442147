import { describeStep } from "@dicelog/analysis";
import { itemAt, itemsOf, range, type Stack } from "@dicelog/engine/basics";
import { type Game, isLogged, roundOf, type Step, turnAfter, turnOf } from "@dicelog/engine/game";
import { Avatar, readable, type Seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.js";

const FIRST_SHOWN = 6;
const MORE = 50;

interface TurnListProps {
  readonly game: Game;
  readonly players: readonly Seated[];
  readonly steps: Stack<Step>;
  /** With real dice, any entry can be made anew. */
  readonly onCorrect?: (entry: Step) => void;
}

function TurnRow({
  game,
  players,
  turn,
  onCorrect,
}: TurnListProps & { readonly turn: readonly Step[] }): JSX.Element {
  const last = itemAt(turn, turn.length - 1);
  const words = (step: Step): string => readable(describeStep(game, step));
  const line = (
    <>
      <Avatar player={players[last.seat]} />
      <span>
        <span class="unseen">{players[last.seat]?.name}: </span>
        {words(last)}
      </span>
      <small>round {roundOf(last)}</small>
    </>
  );
  if (!onCorrect) return <div class="turn-line cluster">{line}</div>;
  return (
    <details
      name="turn"
      onToggle={({ currentTarget }) =>
        currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })
      }
    >
      <summary class="turn-line cluster">{line}</summary>
      <div class="row">
        {turn
          .filter((step) => step.isEntry && isLogged(step))
          .map((step) => (
            <Button
              key={step.seq}
              label={`Change “${words(step)}”`}
              look="button small"
              onPress={() => onCorrect(step)}
            />
          ))}
      </div>
    </details>
  );
}

/** The turns that have ended, latest first. */
export function TurnList(props: TurnListProps): JSX.Element | null {
  const { steps, onCorrect } = props;
  const [count, setCount] = useState(FIRST_SHOWN);
  const ended = turnAfter(steps.top) - (steps.top.after.awaits === "nothing" ? 0 : 1);
  const recent = itemsOf(steps, (step) => turnOf(step) > ended - count);
  const turns = range(Math.min(count, ended)).map((back) =>
    recent.filter((step) => turnOf(step) === ended - back),
  );
  if (turns.length === 0) return null;
  return (
    <section class="panel turns">
      <h2>Turns {onCorrect && <small>Tap one to correct it</small>}</h2>
      <ol>
        {turns
          .filter((turn) => turn.length > 0)
          .map((turn) => (
            <li key={turn[0]?.seq}>
              <TurnRow {...props} turn={turn} />
            </li>
          ))}
      </ol>
      {ended > count && <Button label="Earlier turns" look="link" onPress={() => setCount(count + MORE)} />}
    </section>
  );
}
