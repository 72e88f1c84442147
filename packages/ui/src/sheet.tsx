import { counted } from "@dicelog/engine/basics";
import type { SheetRow } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { Avatar, type Seated } from "./avatar.js";
import { readable } from "./words.js";

export interface SheetState {
  readonly mover: number;
  /** The rows a step earlier, so that a box that was just filled stands out. */
  readonly earlier?: readonly SheetRow[];
  /** Makes a button of each box that the dice may go in. */
  readonly onPick?: (box: string) => void;
  readonly picked?: string;
}

interface CellProps extends SheetState {
  readonly row: SheetRow;
  readonly seat: number;
}

function Cell({
  row: { label, kind, cells, offer, move },
  seat,
  mover,
  earlier,
  onPick,
  picked,
}: CellProps): JSX.Element {
  const points = cells[seat];
  if (seat === mover && offer !== undefined) {
    const look = offer === 0 ? "offer zero" : "offer";
    return onPick && move ? (
      <button
        type="button"
        class={look}
        aria-label={`${readable(label)} for ${counted(offer, "point")}`}
        aria-pressed={picked === label}
        onClick={() => onPick(label)}
      >
        {offer}
      </button>
    ) : (
      <span class={look}>
        <span class="unseen">would score </span>
        {offer}
      </span>
    );
  }
  if (points === null) return <span class="unseen">open</span>;
  const was = earlier?.find((row) => row.label === label)?.cells[seat];
  return kind === "box" && earlier && was !== points ? <mark>{points}</mark> : <span>{points}</span>;
}

interface SheetProps extends SheetState {
  readonly rows: readonly SheetRow[];
  readonly caption: string;
  readonly columns: readonly Seated[];
}

/** Some rows of a scorecard, for some of the players. */
export function Sheet({ rows, caption, columns, ...state }: SheetProps): JSX.Element {
  const look = (seat: number): string | undefined => (seat === state.mover ? "mover" : undefined);
  return (
    <table aria-label={caption} style={{ "--columns": `${columns.length}` }}>
      <thead>
        <tr>
          <th scope="col">
            <span class="unseen">Box</span>
          </th>
          {columns.map((player) => (
            <th key={player.seat} scope="col" class={look(player.seat)} title={player.name}>
              <Avatar player={player} />
              <span class="unseen">{player.name}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.label} class={row.label === state.picked ? "box picked" : row.kind}>
            <th scope="row">{readable(row.label)}</th>
            {columns.map(({ seat }) => (
              <td key={seat} class={look(seat)} translate={false}>
                <Cell row={row} seat={seat} {...state} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
