import { range } from "@dicelog/engine/basics";
import type { Frame } from "@dicelog/pages";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Avatar } from "../avatar.js";
import { readable } from "../words.js";
import { isSerious, type ReviewView } from "./view.js";

/** A step redraws only its own block, so that a long game stays quick. */
const BLOCK = 100;

function Remark({ frame }: { readonly frame: Frame }): JSX.Element {
  const { decision, luck } = frame;
  if (frame.isStandIns) return <span class="remark">a bot's move</span>;
  if (decision?.cost)
    return (
      <span class={isSerious(frame) ? "remark cost bad" : "remark cost"}>
        {isSerious(frame) ? "✕ mistake" : "slip"}, {decision.cost}
      </span>
    );
  if (decision) return <span class="remark good">✓ best</span>;
  if (!luck?.swing) return <span class="remark">{luck && readable(luck.change)}</span>;
  return <span class="remark lucky">{`${luck.swing === "good" ? "▲" : "▼"} ${readable(luck.change)}`}</span>;
}

function Block({
  report: { frames },
  players,
  step,
  goTo,
  first,
}: ReviewView & { readonly first: number }): JSX.Element {
  const current = step >= first && step < first + BLOCK ? step : -1;
  // Every goTo does the same, so a new one is no reason to draw again.
  return useMemo(() => {
    function press(event: KeyboardEvent, at: number): void {
      if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
      event.preventDefault();
      goTo(at + (event.key === "ArrowDown" ? 1 : -1));
    }
    const lines = frames.slice(first, first + BLOCK).map((frame, offset) => {
      const at = first + offset;
      // Only the move in view is a stop for Tab; the arrows reach the others.
      return (
        <li key={at}>
          {frame.opensTurn && (
            <h3>
              <Avatar player={players[frame.player]} />
              <bdi>{players[frame.player]?.name}</bdi>
            </h3>
          )}
          <button
            type="button"
            class="line-button"
            tabIndex={at === current ? 0 : -1}
            aria-current={at === current ? "step" : undefined}
            onClick={() => goTo(at)}
            onKeyDown={(event) => press(event, at)}
          >
            <span>{readable(frame.text)}</span>
            <Remark frame={frame} />
            {frame.decision?.note && <span class="remark">≠ the goals differ</span>}
          </button>
        </li>
      );
    });
    return <>{lines}</>;
  }, [frames, players, first, current]);
}

export function Moves(view: ReviewView): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    const line = box?.querySelector("[aria-current]");
    if (!box || !(line instanceof HTMLElement)) return;
    if (box.contains(document.activeElement)) line.focus({ preventScroll: true });
    // A line that was tapped is in view already, and must stay under the finger.
    const top = line.offsetTop - box.scrollTop;
    if (top < 0 || top + line.offsetHeight > box.clientHeight)
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [view.step]);
  return (
    <section class="panel moves">
      <h2>Moves</h2>
      <ol ref={list}>
        {range(Math.ceil(view.report.frames.length / BLOCK)).map((block) => (
          <Block key={block} {...view} first={block * BLOCK} />
        ))}
      </ol>
    </section>
  );
}
