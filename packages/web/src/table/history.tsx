import { describeStep, describeStepInTurn } from "@dicelog/coach";
import { itemAt, itemsOf, range, type Stack } from "@dicelog/engine/basics";
import { type Board, type Game, isLogged, roundOf, type Step, turnAfter, turnOf } from "@dicelog/engine/game";
import { Avatar, hasCard, readable, type Seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/button.js";

const FIRST_SHOWN = 6;
const STORY_LINES = 8;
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
  const names = players.map(({ name }) => name);
  const words = (step: Step): string => readable(describeStepInTurn(game, step, names));
  const seat = last.before.turn ?? last.seat;
  const line = (
    <>
      <Avatar player={players[seat]} />
      <span>
        <span class="unseen">{names[seat]}: </span>
        {words(last)}
      </span>
      <small>round {roundOf({ ...last, seat })}</small>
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

/** Every step, latest first, for a game whose board says little. */
function Story({ game, players, steps }: TurnListProps): JSX.Element | null {
  const [count, setCount] = useState(STORY_LINES);
  const names = players.map(({ name }) => name);
  const latest: Step[] = [];
  let rest = steps;
  for (; rest.below && latest.length < count; rest = rest.below) latest.push(rest.top);
  return latest.length === 0 ? null : (
    <section class="panel turns">
      <h2>Story</h2>
      <ol>
        {latest.map((step, back) => (
          <li key={steps.size - back} class="turn-line cluster">
            <Avatar player={players[step.seat]} />
            <span>
              <span class="unseen">{names[step.seat]}: </span>
              {readable(describeStep(game, step, names))}
            </span>
          </li>
        ))}
      </ol>
      {rest.below && <Button label="Earlier" look="link" onPress={() => setCount(count + MORE)} />}
    </section>
  );
}

/** What has happened, in as much detail as the board leaves to be told. */
export function History({ board, ...props }: TurnListProps & { readonly board: Board }): JSX.Element {
  return ((board.race || hasCard(board)) && !board.panels) || props.onCorrect ? (
    <TurnList {...props} />
  ) : (
    <Story {...props} />
  );
}

/** The turns that have ended, latest first. */
function TurnList(props: TurnListProps): JSX.Element {
  const { steps, onCorrect } = props;
  const [count, setCount] = useState(FIRST_SHOWN);
  const ended = turnAfter(steps.top) - (steps.top.after.awaits === "nothing" ? 0 : 1);
  const recent = itemsOf(steps, (step) => turnOf(step) > ended - count);
  const turns = range(Math.min(count, ended)).map((back) =>
    recent.filter((step) => turnOf(step) === ended - back),
  );
  if (turns.length === 0) return <p class="panel turns none-yet aside">Each turn will be listed here.</p>;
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
