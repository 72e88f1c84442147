import { groupDigits } from "@dicelog/engine/basics";
import type { Board, Panel } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { Avatar, type Seated } from "../avatar.js";
import { Face } from "../dice.js";
import { BoxRows } from "./box-rows.js";
import type { Tapping } from "./spot.js";
import { Tracks } from "./tracks.js";

interface PanelProps extends Tapping {
  readonly panel: Panel;
  readonly players: readonly Seated[];
}

function PanelBody({ panel, players, ...tapping }: PanelProps): JSX.Element {
  if (panel.kind === "tracks") return <Tracks tracks={panel.tracks} players={players} {...tapping} />;
  if (panel.kind === "boxes") return <BoxRows rows={panel.rows} {...tapping} />;
  if (panel.kind === "count")
    return (
      <p class={panel.isAtRisk ? "fact risked" : "fact"}>
        {panel.label}
        {panel.isAtRisk && " at risk"} <strong>{groupDigits(panel.value)}</strong>
        {panel.of !== undefined && ` of ${groupDigits(panel.of)}`}
      </p>
    );
  return (
    <p class="fact pieces">
      {panel.label} {panel.pieces.length === 0 && <strong>none</strong>}
      {panel.pieces.map((piece, place) => (
        <span
          key={place}
          role="img"
          class={piece.kept ? "counted" : undefined}
          aria-label={piece.label || piece.name || `${piece.face || "hidden"}`}
          style={{ "--piece": piece.colour }}
        >
          {piece.label ?? <Face {...piece} />}
        </span>
      ))}
    </p>
  );
}

function isFact({ kind }: Panel): boolean {
  return kind === "count" || kind === "pieces";
}

interface GroupProps extends Omit<PanelProps, "panel"> {
  readonly panels: readonly Panel[];
  readonly owner?: Seated;
  readonly isRival?: boolean;
}

/** One owner's panels: the counts and pieces in a line, and under that the drawings. */
function Group({ panels, owner, isRival, ...props }: GroupProps): JSX.Element | null {
  const bodies = (some: readonly Panel[]): JSX.Element[] =>
    some.map((panel) => <PanelBody key={panel.label} panel={panel} {...props} />);
  return panels.length === 0 ? null : (
    <section class={isRival ? "panel owned rival" : "panel owned"} aria-label={owner?.name ?? "The table"}>
      {(owner || panels.some(isFact)) && (
        <div class="facts">
          {owner && (
            <p class="owner">
              <Avatar player={owner} /> <bdi>{owner.name}</bdi>
            </p>
          )}
          {bodies(panels.filter(isFact))}
        </div>
      )}
      {bodies(panels.filter((panel) => !isFact(panel)))}
    </section>
  );
}

interface PanelsProps extends Tapping, Pick<Board, "panels" | "notes"> {
  readonly players: readonly Seated[];
  /** Whose panels come first, at full size. */
  readonly viewer: number;
}

/** What a game remembers: the table's panels, the viewer's, and the rivals'. */
export function Panels({ panels = [], notes = [], viewer, ...props }: PanelsProps): JSX.Element {
  const of = (seat: number | undefined): readonly Panel[] => panels.filter((panel) => panel.seat === seat);
  const { players } = props;
  const rivals = players.filter(({ seat }) => seat !== viewer && of(seat).length > 0);
  return (
    <>
      <Group panels={of(undefined)} {...props} />
      <Group panels={of(viewer)} owner={players[viewer]} {...props} />
      {rivals.length > 0 && (
        <div class="rivals">
          {rivals.map((rival) => (
            <Group key={rival.seat} panels={of(rival.seat)} owner={rival} isRival {...props} />
          ))}
        </div>
      )}
      {notes.length > 0 && <p class="aside board-notes">{notes.join(" · ")}</p>}
    </>
  );
}
