import { counted } from "@dicelog/engine/basics";
import { type Die, PIPS } from "@dicelog/engine/game";
import type { JSX } from "preact";

/** A face of 0 is a die that is yet to be thrown. */
export function Face({ face }: { readonly face: number }): JSX.Element {
  return (
    <svg class={face === 0 ? "face blank" : "face"} viewBox="0 0 60 60" aria-hidden="true">
      <rect x="2" y="2" width="56" height="56" rx="13" />
      {PIPS[face - 1]?.map((place) => (
        <circle key={place} cx={17 + 13 * (place % 3)} cy={17 + 13 * Math.floor(place / 3)} r="5" />
      ))}
    </svg>
  );
}

interface DiceProps {
  readonly dice: readonly Die[];
  /** Makes each die a button. */
  readonly onToggle?: (place: number) => void;
  /** Dice tumble when this changes, unless they were `held` through the throw. */
  readonly thrown?: { readonly id: number; readonly held: readonly boolean[] };
}

export function Dice({ dice, onToggle, thrown }: DiceProps): JSX.Element {
  return (
    <div class="dice">
      {dice.map(({ face, kept }, place) => {
        const kind = `die${kept ? " kept" : ""}${thrown && !thrown.held[place] ? " tumbles" : ""}`;
        const content = (
          <>
            <Face key={thrown?.id} face={face} />
            {kept && "kept"}
          </>
        );
        const label = `${face || "not yet thrown"}${kept ? ", kept" : ""}`;
        return onToggle ? (
          <button
            key={place}
            type="button"
            class={kind}
            aria-label={`Die ${place + 1}: ${label}`}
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
