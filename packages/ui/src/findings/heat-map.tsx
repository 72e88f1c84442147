import type { HeatMap } from "@dicelog/pages";
import { scaleLinear } from "d3-scale";
import type { JSX } from "preact";
import { Scrolling } from "./scrolling.js";

/** Under this lightness, white is easier to read than black. */
const DARK = 49.5;

/** One hue from light to dark, with the number in each cell, so that it needs no colour. */
export function HeatTable({ rows, columns, domain, cells }: HeatMap): JSX.Element {
  const lightness = scaleLinear(domain, [98, 24]).clamp(true);
  const shadeOf = (value: number): Record<string, string> => ({
    background: `lch(${lightness(value)} ${(100 - lightness(value)) / 2.5} 170)`,
    color: lightness(value) < DARK ? "#fff" : "#000",
  });
  return (
    <Scrolling>
      <table class="heat" style={{ "--columns": columns.labels.length }}>
        <thead>
          <tr>
            <th rowSpan={2} scope="col" class="axis-title">
              {rows.title}
            </th>
            <th colSpan={columns.labels.length} scope="colgroup" class="axis-title">
              {columns.title}
            </th>
          </tr>
          <tr>
            {columns.labels.map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {cells.map((row, place) => (
            <tr key={place}>
              <th scope="row">
                <bdi>{rows.labels[place]}</bdi>
              </th>
              {row.map((cell, column) => (
                <td key={column} style={cell === null ? {} : shadeOf(cell)}>
                  {cell ?? "–"}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scrolling>
  );
}
