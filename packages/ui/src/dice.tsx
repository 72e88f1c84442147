import { counted } from "@dicelog/engine/basics";
import { type Die, PIPS } from "@dicelog/engine/game";
import type { JSX } from "preact";

/** In the face's own units. A long label is broken in two, and then made as small as it must be. */
function Label({ text }: { readonly text: string }): JSX.Element {
  const [, first = text, second] = (text.length > 6 && /^(.{2,}?)\s(.+)$/.exec(text)) || [];
  const rows = second ? [first, second] : [first];
  const longest = Math.max(...rows.map((row) => [...row].length));
  const size = Math.max(9, Math.min(/\p{L}{2}/u.test(text) ? 17 : 30, 70 / longest));
  return (
    <>
      {rows.map((row, place) => (
        <text
          key={place}
          x="30"
          y={30 + size * (0.35 + place - (rows.length - 1) / 2)}
          font-size={size}
          {...(row.length > 8 && { textLength: 46, lengthAdjust: "spacingAndGlyphs" })}
        >
          {row}
        </text>
      ))}
    </>
  );
}

/** A face of 0 is a die that is yet to be thrown. */
export function Face({ face, label, colour }: Pick<Die, "face" | "label" | "colour">): JSX.Element {
  return (
    <svg class={face === 0 ? "face blank" : "face"} viewBox="0 0 60 60" aria-hidden="true">
      <rect x="2" y="2" width="56" height="56" rx="13" />
      {colour && (
        <path class="rim" d="M15 5h30q10 0 10 10v30q0 10-10 10H15Q5 55 5 45V15Q5 5 15 5z" stroke={colour} />
      )}
      {label !== undefined ? (
        <Label text={label} />
      ) : (
        PIPS[face - 1]?.map((place) => (
          <circle key={place} cx={17 + 13 * (place % 3)} cy={17 + 13 * Math.floor(place / 3)} r="5" />
        ))
      )}
    </svg>
  );
}

/** More than this do not fit in one row of a phone. */
const MOST_IN_ROW = 6;

interface DiceProps {
  readonly dice: readonly Die[];
  /** What a screen reader calls the pieces, if they are not dice. */
  readonly noun?: "Tile";
  /** Makes a button of each that can be picked. */
  readonly onToggle?: (place: number) => void;
  /** Dice tumble when this changes, unless they were `held` through the throw. */
  readonly thrown?: { readonly id: number; readonly held: readonly boolean[] };
}

export function Dice({ dice, noun, onToggle, thrown }: DiceProps): JSX.Element {
  return (
    <div class={`dice${dice.length > MOST_IN_ROW ? " many" : ""}${noun ? " tiles" : ""}`}>
      {dice.map((die, place) => {
        const { face, kept, name, pickable } = die;
        const kind = `die${kept ? " kept" : ""}${thrown && !thrown.held[place] ? " tumbles" : ""}`;
        const content = (
          <>
            <Face key={thrown?.id} {...die} />
            {die.label !== undefined && " "}
            {!noun && <span>{kept ? "kept" : name}</span>}
          </>
        );
        const shown = face > 0 ? (die.label ?? face) : noun ? "gone" : "not yet thrown";
        const label = [shown, kept && !noun && "kept", name].filter(Boolean).join(", ");
        return onToggle && pickable !== false ? (
          <button
            key={place}
            type="button"
            class={kind}
            aria-label={noun ? `${noun} ${label}` : `Die ${place + 1}: ${label}`}
            aria-pressed={kept}
            onClick={() => onToggle(place)}
          >
            {content}
          </button>
        ) : (
          <div key={place} class={kind} role="img" aria-label={label}>
            {content}
          </div>
        );
      })}
    </div>
  );
}

export function RollsLeft({ count }: { readonly count: number | undefined }): JSX.Element | null {
  return count === undefined ? null : (
    <span class="rolls-left">{count === 0 ? "No rolls" : counted(count, "roll")} left</span>
  );
}
