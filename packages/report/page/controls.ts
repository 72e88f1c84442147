import type { ReportData } from "../src/report-data.js";
import { type GoTo, html, svg, type View } from "./dom.js";

const PLAY_MS = 900;

const ICONS = {
  first: "M5 5h2v14H5zM19 5v14L8 12z",
  previous: "M16 4l1.5 1.5L11 12l6.5 6.5L16 20l-8-8z",
  next: "M8 4L6.5 5.5 13 12l-6.5 6.5L8 20l8-8z",
  last: "M17 5h2v14h-2zM5 5v14l11-7z",
  play: "M7 4v16l13-8z",
  pause: "M6 5h4v14H6zM14 5h4v14h-4z",
} as const;

function icon(name: keyof typeof ICONS): SVGElement {
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));
}

function button(label: string, content: Node | string, act: () => void): HTMLButtonElement {
  const element = html("button", { type: "button", "aria-label": label, title: label }, content);
  element.addEventListener("click", act);
  return element;
}

export function controls({ frames }: ReportData, goTo: GoTo): View {
  const last = frames.length - 1;
  const mistakes = frames.flatMap(({ decision }, step) => (decision?.cost ? [step] : []));
  let current = 0;
  let timer: number | undefined;

  function setPlaying(playing: boolean): void {
    window.clearTimeout(timer);
    timer = playing ? window.setTimeout(() => playFrom(current + 1), PLAY_MS) : undefined;
    play.replaceChildren(icon(playing ? "pause" : "play"));
    play.title = playing ? "Pause" : "Play";
    play.setAttribute("aria-label", play.title);
  }
  function playFrom(step: number): void {
    goTo(step);
    setPlaying(step < last);
  }
  const toggle = (): void =>
    timer === undefined ? playFrom(current < last ? current + 1 : 0) : setPlaying(false);
  const nextMistake = (): void => goTo(mistakes.find((step) => step > current) ?? mistakes[0] ?? current);

  const play = button("Play", icon("play"), toggle);
  play.className = "primary";
  const slider = html("input", { type: "range", min: 0, max: last, value: 0, "aria-label": "Step" });
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));
  const counter = html("span", { class: "counter" });

  const keys = new Map<string, () => void>([
    ["ArrowLeft", () => goTo(current - 1)],
    ["ArrowRight", () => goTo(current + 1)],
    ["Home", () => goTo(0)],
    ["End", () => goTo(last)],
    ["p", toggle],
    ["m", nextMistake],
  ]);
  document.addEventListener("keydown", (event) => {
    const act = keys.get(event.key);
    const scrollsSideways =
      event.target instanceof HTMLDivElement && event.target.scrollWidth > event.target.clientWidth;
    if (!act || event.altKey || event.ctrlKey || event.metaKey || scrollsSideways) return;
    event.preventDefault();
    act();
  });

  return {
    element: html(
      "div",
      { class: "controls", role: "group", "aria-label": "Steps" },
      button("First", icon("first"), () => goTo(0)),
      button("Previous", icon("previous"), () => goTo(current - 1)),
      play,
      button("Next", icon("next"), () => goTo(current + 1)),
      button("Last", icon("last"), () => goTo(last)),
      mistakes.length > 0 && button("Go to a mistake", "✕ Mistake", nextMistake),
      html("div", { class: "scrubber" }, slider, counter),
    ),
    show(frame, step) {
      current = step;
      // Any step that the player did not take itself pauses it.
      setPlaying(false);
      slider.valueAsNumber = step;
      slider.setAttribute("aria-valuetext", `Step ${step} of ${last}: ${frame.text}`);
      counter.textContent = `${step} / ${last}`;
    },
  };
}
