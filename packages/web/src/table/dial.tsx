import { capitalised, distinct } from "@dicelog/engine/basics";
import { choiceIn, type Dial, type Move } from "@dicelog/engine/game";
import { Face } from "@dicelog/ui";
import type { JSX } from "preact";

/** More values than this are stepped through. */
const MOST_IN_ROW = 6;

interface DialProps {
  readonly dial: Dial;
  /** The dial's legal moves, in order. */
  readonly moves: readonly Move[];
  readonly selected: Move;
  readonly onSelect: (move: Move) => void;
}

/** Sets a move a part at a time. Where the other parts do not go with a new value, they become the first that do. */
export function DialRows({ dial, moves, selected, onSelect }: DialProps): JSX.Element {
  const now = choiceIn(selected);
  function set(part: number, value: unknown): void {
    const fitting = moves.filter((move) => choiceIn(move)[part] === value);
    const same = fitting.find((move) => choiceIn(move).every((one, at) => at === part || one === now[at]));
    onSelect(same ?? fitting[0] ?? selected);
  }
  return (
    <div class="dial">
      {now.map((value, part) => {
        const name = dial.parts?.[part] ?? "value";
        const isFace = name === "face";
        const values = distinct(moves.map((move) => choiceIn(move)[part]));
        const step = (by: number, label: string, sign: string): JSX.Element => {
          const next = values[values.indexOf(value) + by];
          return (
            <button
              type="button"
              aria-label={`${label} ${name}`}
              disabled={next === undefined}
              onClick={() => set(part, next)}
            >
              {sign}
            </button>
          );
        };
        return (
          <fieldset key={part} aria-label={capitalised(name)}>
            {isFace || (values.length <= MOST_IN_ROW && !dial.parts) ? (
              values.sort().map((one) => (
                <button
                  key={one}
                  type="button"
                  aria-label={`${capitalised(name)} ${one}`}
                  aria-pressed={one === value}
                  onClick={() => set(part, one)}
                >
                  {isFace ? <Face face={Number(one)} /> : `${one}`}
                </button>
              ))
            ) : (
              <>
                {step(-1, "Lower", "−")}
                <output>{`${value}`}</output>
                {step(1, "Higher", "+")}
              </>
            )}
          </fieldset>
        );
      })}
    </div>
  );
}
