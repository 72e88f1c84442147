import type { Frame } from "../src/report-data.js";

type Attributes = Readonly<Record<string, string | number>>;
/** Strings only ever become text nodes, so a name cannot become markup. */
export type Child = Node | string | undefined | false;

function filled<E extends Element>(element: E, attributes: Attributes, children: readonly Child[]): E {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  for (const child of children) if (child) element.append(child);
  return element;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: readonly Child[]
): SVGElementTagNameMap[Tag] {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A stretch of a bar, by its ends as shares of the whole. */
export function span(className: string, from: number, to: number): HTMLElement {
  const element = html("span", { class: className });
  element.style.left = `${100 * Math.min(from, to)}%`;
  element.style.width = `${100 * Math.abs(to - from)}%`;
  return element;
}

/** A sample of a player's line, which differs from the others in its dashes as well as its colour. */
export function swatch(seat: number): SVGElement {
  return svg(
    "svg",
    { class: `swatch seat-${seat}`, viewBox: "0 0 26 8", "aria-hidden": "true" },
    svg("path", { class: "line", d: "M1 4H25" }),
  );
}

/** A part of the page that follows the frame in view. */
export interface View {
  readonly element: HTMLElement;
  show(frame: Frame, step: number): void;
}

export type GoTo = (step: number) => void;
