import { itemAt } from "@dicelog/engine/basics";
import { piecesOf, type SheetRow } from "@dicelog/engine/game";
import type { ReportData } from "@dicelog/pages";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { seated } from "../avatar.js";
import { Dice } from "../dice.js";
import { Scoreboard } from "../scoreboard.js";
import { Chart } from "./chart.js";
import { Ledgers } from "./ledgers.js";
import { Moves } from "./moves.js";
import { Stage } from "./stage.js";
import { useStep } from "./use-step.js";
import { type ReviewView, weightOf } from "./view.js";

interface ReviewProps {
  readonly report: ReportData;
  /** What stands before `step=N` in the address. */
  readonly address: string;
  /** The reader's name, where it is known. */
  readonly reader?: string;
  /** Anything to offer under the verdict. */
  readonly children?: ComponentChildren;
}

export function Review({ report, address, reader, children }: ReviewProps): JSX.Element {
  const { frames, sheetRows, unit } = report;
  const [step, goTo] = useStep(frames.length - 1, address);
  const stage = useRef<HTMLDivElement>(null);
  const players = useMemo(() => seated(report.players), [report]);
  const distanceOf = (seat = 0): number => {
    const { name, role } = itemAt(report.players, seat);
    return role !== "" ? 2 : Number(name !== reader);
  };
  const order = report.ranking.toSorted((a, b) => distanceOf(a) - distanceOf(b));
  const mistakes = useMemo(
    () =>
      [...frames.keys()]
        .filter((at) => weightOf(frames[at]) > 0)
        .sort(
          (a, b) =>
            distanceOf(frames[a]?.player) - distanceOf(frames[b]?.player) ||
            weightOf(frames[b]) - weightOf(frames[a]),
        ),
    [frames],
  );
  const frame = itemAt(frames, step);
  const view: ReviewView = { report, players, order, step, frame, mistakes, goTo };
  const winners = step < frames.length - 1 ? [] : report.ranking.filter((seat) => report.players[seat]?.won);
  const sheetAt = (at: number): readonly SheetRow[] | undefined =>
    frames[at]?.sheet?.map((place) => itemAt(sheetRows, place));
  function reveal(chosen: number): void {
    goTo(chosen);
    stage.current?.scrollIntoView({ block: "nearest" });
  }
  return (
    <div class="review">
      <header class="verdict-head">
        <p class="kicker">{report.title}</p>
        <h1 tabIndex={-1}>{report.headline}</h1>
        <p class="lead">{report.verdict || report.caveat}</p>
        {children}
      </header>
      <Ledgers {...view} goTo={reveal} />
      <div class="side">
        <div class="dock" ref={stage}>
          <Stage {...view} />
        </div>
        <Moves {...view} goTo={reveal} />
      </div>
      <div class="middle">
        <Chart {...view} />
        <Scoreboard
          race={frame.race}
          panels={frame.panels?.map((place) => itemAt(report.panels, place))}
          notes={frame.notes}
          sheet={sheetAt(step)}
          earlier={sheetAt(step - 1)}
          players={players.map((player) => ({ ...player, hasWon: winners.includes(player.seat) }))}
          mover={winners[0] ?? frame.player}
          lowestWins={report.lowestWins}
        />
        {frame.tiles && (
          <div class="felt">
            <Dice dice={piecesOf(frame.tiles)} noun="Tile" />
          </div>
        )}
        {sheetAt(step)?.some(({ kind }) => kind === "box") && unit !== "score" && (
          <p class="aside">An outlined figure is what the dice in view would score there.</p>
        )}
      </div>
      <div class="small-print aside">
        {unit !== "score" && (
          <p>
            Luck is what the dice gave beyond the expected, and mistakes are what the moves gave up against
            the best. {unit === "win-chance" && "Each is a change in the chance of winning. "}
            {report.caveat}
          </p>
        )}
        <p class="keys">
          Keys: ← and → step, Home and End jump, P plays
          {mistakes.length > 0 && ", M goes through the mistakes from the worst"}.
        </p>
      </div>
    </div>
  );
}
