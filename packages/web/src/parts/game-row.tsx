import { describeWinners } from "@dicelog/coach";
import { distinct } from "@dicelog/engine/basics";
import type { ComponentChildren, JSX } from "preact";
import type { StoredGame } from "../store/database.js";
import { titleOf } from "./screen.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

interface GameRowProps {
  readonly game: StoredGame;
  readonly children?: ComponentChildren;
}

/** A finished game leads to its review, and any other back to the table. */
export function GameRow({
  game: { id, played, summary, standIns = [] },
  children,
}: GameRowProps): JSX.Element {
  const stoodIn = distinct(standIns.map(({ seat }) => seat));
  const { game, players, scores, finished } = summary;
  return (
    <li>
      <a href={`#/${finished ? "review" : "game"}/${id}`}>
        <strong>
          {titleOf(game)} · {finished ? <bdi>{describeWinners({ ...summary, stoodIn })}</bdi> : "under way"}
        </strong>
        <span>
          {players.map((name, seat) => (
            <span key={name}>
              {seat > 0 && ", "}
              <bdi>{name}</bdi>&nbsp;<b>{scores[seat]}</b>
            </span>
          ))}
        </span>
        <small>{WHEN.format(played)}</small>
      </a>
      {children}
    </li>
  );
}
