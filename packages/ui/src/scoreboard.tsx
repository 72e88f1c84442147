import type { Board, SheetRow } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Avatar, type Seated } from "./avatar.js";
import { IconButton } from "./icon.js";
import { Panels } from "./panels/panels.js";
import type { Tapping } from "./panels/spot.js";
import { RaceLanes } from "./race.js";
import { Sheet, type SheetState } from "./sheet.js";
import { useWidth } from "./use-width.js";

// In rems: the least that a label and a cell need, and the width from which a card is tall sooner than paged.
const LABEL = 4.8;
const CELL = 2.1;
const WIDE = 34;
const SHORTEST_FOLDED = 9;

/** Whether the card's halves stand side by side, and how many whole columns then fit. */
function fit(width: number, rows: number, players: number): { isFolded: boolean; across: number } {
  const room = (rems: number): number => Math.min(players, Math.floor((rems - LABEL) / CELL));
  const folded = room(width / 2);
  const isFolded = rows >= SHORTEST_FOLDED && (folded === players || (folded >= 2 && width < WIDE));
  return { isFolded, across: isFolded ? folded : Math.max(1, room(width)) };
}

interface CardProps extends SheetState {
  readonly rows: readonly SheetRow[];
  readonly players: readonly Seated[];
}

function Totals({
  rows,
  players,
  mover,
  lowestWins,
}: CardProps & { readonly lowestWins?: boolean }): JSX.Element {
  const totals = rows.findLast(({ kind }) => kind === "total")?.cells.map((total) => total ?? 0) ?? [];
  const best = (lowestWins ? Math.min : Math.max)(...totals);
  const hasLeader = totals.some((total) => total !== best);
  return (
    <ul class={players.length > 4 ? "totals many" : "totals"} aria-label="Totals" translate={false}>
      {players.map((player) => (
        <li
          key={player.seat}
          class={`seat-${player.seat}${player.hasWon ? " won" : ""}`}
          aria-current={player.seat === mover}
          title={player.name}
        >
          <Avatar player={player} />
          <bdi>{player.name}</bdi>
          <strong>
            {totals[player.seat]}
            {hasLeader && totals[player.seat] === best && (
              <span class="leader" role="img" aria-label="leads">
                ★
              </span>
            )}
          </strong>
          {player.note && <small>{player.note}</small>}
        </li>
      ))}
    </ul>
  );
}

function Scorecard({ rows, players, ...state }: CardProps): JSX.Element {
  const { ref, pixels, rem } = useWidth();
  const [turned, setTurned] = useState<{ mover: number; page: number }>();
  const { isFolded, across } = fit(pixels / rem, rows.length, players.length);
  const pages = Math.ceil(players.length / across);
  // The card turns back to the mover's page whenever the turn passes.
  if (turned && turned.mover !== state.mover) setTurned(undefined);
  const page = (turned?.mover === state.mover ? turned.page : Math.floor(state.mover / across)) % pages;
  const first = Math.min(page * across, players.length - across);
  const columns = players.slice(first, first + across);
  const turn = (by: number) => (): void =>
    setTurned({ mover: state.mover, page: (page + by + pages) % pages });
  const half = Math.floor(rows.length / 2);
  return (
    <div class="panel card" ref={ref}>
      {pages > 1 && (
        <div class="pager bar aside">
          <IconButton icon="previous" label="Earlier players" onPress={turn(-1)} />
          <span>
            {across > 1 ? `Players ${first + 1} to ${first + across}` : `Player ${first + 1}`} of{" "}
            {players.length}
          </span>
          <IconButton icon="next" label="Later players" onPress={turn(1)} />
        </div>
      )}
      <div class={isFolded ? "sheet folded" : "sheet"} style={{ "--rows": `${rows.length - half}` }}>
        {isFolded && <Sheet caption="Upper card" rows={rows.slice(0, half)} columns={columns} {...state} />}
        <Sheet
          caption={isFolded ? "Lower card" : "Card"}
          rows={isFolded ? rows.slice(half) : rows}
          columns={columns}
          {...state}
        />
      </div>
    </div>
  );
}

interface ScoreboardProps extends SheetState, Tapping, Pick<Board, "race" | "sheet" | "panels" | "notes"> {
  readonly players: readonly Seated[];
  /** Whose panels come first. The default is the mover's. */
  readonly viewer?: number;
  readonly lowestWins?: boolean;
}

/** Whether the sheet has more to it than the totals. */
export function hasCard({ sheet = [] }: Pick<Board, "sheet">): boolean {
  return sheet.length > 1 || sheet.some(({ kind }) => kind !== "total");
}

/** How everyone stands: a race or a scorecard, and the game's panels. */
export function Scoreboard({
  race,
  sheet,
  panels,
  notes,
  players,
  lowestWins,
  viewer,
  onSelect,
  selected,
  ...state
}: ScoreboardProps): JSX.Element {
  const hasDrawing = panels?.some(({ kind }) => kind === "tracks" || kind === "boxes");
  return (
    <section class={hasDrawing ? "scoreboard drawn" : "scoreboard"} aria-label="Scores">
      {race && <RaceLanes race={race} players={players} mover={state.mover} />}
      {sheet && <Totals rows={sheet} players={players} mover={state.mover} lowestWins={lowestWins} />}
      {sheet && hasCard({ sheet }) && <Scorecard rows={sheet} players={players} {...state} />}
      <Panels
        panels={panels}
        notes={notes}
        players={players}
        viewer={viewer ?? state.mover}
        onSelect={onSelect}
        selected={selected}
      />
    </section>
  );
}
