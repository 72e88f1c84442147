import { describeStep } from "@dicelog/analysis";
import type { Game, PlayedTurn, Step } from "@dicelog/engine";
import { Avatar, readable, type Seated } from "@dicelog/ui";
import type { JSX } from "preact";
import { useState } from "preact/hooks";

const FIRST_SHOWN = 6;
const MORE = 50;

interface TurnListProps {
  readonly game: Game;
  readonly players: readonly Seated[];
  readonly turns: readonly PlayedTurn[];
  /** With real dice, any entry of a person's can be made anew. */
  readonly correction?: { isEntry(step: Step): boolean; correct(entry: Step): void };
}

/** The turns that have ended, latest first. */
export function TurnList({ game, players, turns, correction }: TurnListProps): JSX.Element | null {
  const [count, setCount] = useState(FIRST_SHOWN);
  const ended = turns.filter(
    (turn) => turn !== turns.at(-1) || turn.steps.at(-1)?.after.awaits === "nothing",
  );
  const words = (step: Step | undefined): string => (step ? readable(describeStep(game, step)) : "");
  if (ended.length === 0) return null;
  return (
    <section class="panel turns">
      <h2>Turns {correction && <small>Tap one to correct it</small>}</h2>
      <ol>
        {ended
          .slice(-count)
          .reverse()
          .map(({ seat, round, steps }) => {
            const line = (
              <>
                <Avatar player={players[seat]} />
                <span>
                  <span class="unseen">{players[seat]?.name}: </span>
                  {words(steps.at(-1))}
                </span>
                <small>round {round}</small>
              </>
            );
            return (
              <li key={steps[0]?.seq}>
                {correction ? (
                  <details
                    name="turn"
                    onToggle={({ currentTarget }) =>
                      currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })
                    }
                  >
                    <summary class="turn-line">{line}</summary>
                    <div class="row">
                      {steps.filter(correction.isEntry).map((step) => (
                        <button
                          key={step.seq}
                          type="button"
                          class="button small"
                          onClick={() => correction.correct(step)}
                        >
                          Change “{words(step)}”
                        </button>
                      ))}
                    </div>
                  </details>
                ) : (
                  <div class="turn-line">{line}</div>
                )}
              </li>
            );
          })}
      </ol>
      {ended.length > count && (
        <button type="button" class="link" onClick={() => setCount(count + MORE)}>
          Earlier turns
        </button>
      )}
    </section>
  );
}
