import type { BoxRow } from "@dicelog/engine/game";
import type { JSX } from "preact";
import { TappableSpot, type Tapping } from "./spot.js";

export function BoxRows({ rows, ...tapping }: Tapping & { readonly rows: readonly BoxRow[] }): JSX.Element {
  return (
    <div class="box-rows" translate={false}>
      {rows.map(({ label: row, colour, boxes }) => (
        <div key={row} class="box-row" style={{ "--row": colour }}>
          <small class={colour && "by-colour"}>{row}</small>
          {boxes.map((box) => (
            <TappableSpot
              key={box.label}
              spot={box}
              look={`cell ${box.state}`}
              spoken={`${row} ${box.label}${box.state === "open" ? "" : `, ${box.state}`}`}
              {...tapping}
            >
              {box.state === "crossed" ? "✕" : box.label}
            </TappableSpot>
          ))}
        </div>
      ))}
    </div>
  );
}
