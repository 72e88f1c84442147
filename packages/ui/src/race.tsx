import type { Race } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { Avatar, type Seated } from "./avatar.js";

interface RaceProps {
  readonly race: Race;
  readonly players: readonly Seated[];
  readonly mover: number;
}

export function RaceLanes({ race: { goal, lanes }, players, mover }: RaceProps): JSX.Element {
  const share = (points: number): string => `${Math.min(100, (100 * points) / goal)}%`;
  return (
    <ul class="race panel" aria-label="Banks">
      {lanes.map(({ banked, atRisk }, seat) => (
        <li
          key={seat}
          class={`cluster seat-${seat}${players[seat]?.hasWon ? " won" : ""}`}
          aria-current={seat === mover}
        >
          <Avatar player={players[seat]} />
          <span class="name">
            <bdi>{players[seat]?.name}</bdi> <small>{players[seat]?.note}</small>
          </span>
          <span class="banked" translate={false}>
            <strong>{banked}</strong>
            {atRisk > 0 && (
              <b>
                {" "}
                +{atRisk}
                <span class="unseen"> in hand</span>
              </b>
            )}{" "}
            / {goal}
          </span>
          <div class="track">
            <span class="at-risk" style={{ width: share(banked + atRisk) }} />
            <span style={{ width: share(banked) }} />
          </div>
        </li>
      ))}
    </ul>
  );
}
