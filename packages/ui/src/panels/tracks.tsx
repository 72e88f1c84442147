import { range } from "@dicelog/engine/basics";
import type { Track } from "@dicelog/engine/game";
import type { JSX } from "preact";
import type { Seated } from "../avatar.js";
import { TappableSpot, type Tapping } from "./spot.js";

/** A taller track is drawn to scale. */
const MOST_STEPS_DRAWN = 15;

interface TracksProps extends Tapping {
  readonly tracks: readonly Track[];
  readonly players: readonly Seated[];
}

function describe({ label, height, markers, atRisk }: Track, players: readonly Seated[]): string {
  const places = markers.map(({ seat, at }) => `${players[seat ?? -1]?.name ?? "marker"} at ${at}`);
  return [
    `Track ${label}, ${height} high`,
    ...places,
    ...(atRisk ? [`climbed to ${atRisk.to} this turn`] : []),
  ].join(", ");
}

/** Tracks stand side by side, and are climbed from below. One whose top has been reached takes that player's colour. */
export function Tracks({ tracks, players, ...tapping }: TracksProps): JSX.Element {
  const tallest = Math.max(...tracks.map(({ height }) => height));
  const scaled = (steps: number): number => Math.ceil(steps * Math.min(1, MOST_STEPS_DRAWN / tallest));
  return (
    <div class="tracks" style={{ "--steps": scaled(tallest) }} translate={false}>
      {tracks.map((track) => {
        const { label, height, markers, atRisk } = track;
        const owner = markers.find(({ at }) => at >= height);
        return (
          <TappableSpot
            key={label}
            spot={track}
            look={owner ? `lane topped seat-${owner.seat ?? 0}` : "lane"}
            spoken={describe(track, players)}
            {...tapping}
          >
            <b>{label}</b>
            {range(scaled(height)).map((below) => {
              const step = scaled(height) - below;
              const isAtRisk = atRisk && step > scaled(atRisk.from) && step <= scaled(atRisk.to);
              return (
                <span key={step} class={isAtRisk ? `step at-risk seat-${atRisk.seat}` : "step"}>
                  {markers
                    .filter(({ at }) => scaled(at) === step)
                    .map(({ seat }) => (
                      <i key={seat} class={seat === undefined ? undefined : `seat-${seat}`}>
                        {players[seat ?? -1]?.initials}
                      </i>
                    ))}
                </span>
              );
            })}
          </TappableSpot>
        );
      })}
    </div>
  );
}
