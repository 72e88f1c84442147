import { itemAt } from "@dicelog/engine/basics";
import type { Frame } from "@dicelog/pages";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Dice, RollsLeft } from "../dice.js";
import { IconButton } from "../icon.js";
import { useKeys } from "../use-keys.js";
import { readable } from "../words.js";
import { isSerious, type ReviewView } from "./view.js";

const PLAY_MS = 900;

function Verdict({ frame }: { readonly frame: Frame }): JSX.Element {
  const { decision, luck } = frame;
  if (frame.isStandIns) return <p class="verdict">A bot made this move.</p>;
  if (decision?.cost)
    return (
      <p class="verdict bad">
        ✕ {isSerious(frame) ? "Mistake" : "Slip"}. {readable(decision.lesson ?? "")}
      </p>
    );
  if (decision) return <p class="verdict">✓ The best move.</p>;
  if (!luck?.swing) return <p class="verdict">{luck && `Luck: ${readable(luck.change)}`}</p>;
  return (
    <p class="verdict lucky">{`${luck.swing === "good" ? "▲ Lucky" : "▼ Unlucky"}: ${readable(luck.change)}`}</p>
  );
}

function Controls({ report: { frames }, frame, step, mistakes, goTo }: ReviewView): JSX.Element {
  const last = frames.length - 1;
  // Autoplay runs only while the step shown is the one that it last went to, so any other step pauses it.
  const [playedTo, setPlayedTo] = useState<number>();
  const isPlaying = playedTo === step && step < last;
  if (playedTo !== undefined && !isPlaying) setPlayedTo(undefined);
  function playFrom(next: number): void {
    setPlayedTo(next);
    goTo(next);
  }
  useLayoutEffect(() => {
    const timer = isPlaying ? setTimeout(() => playFrom(step + 1), PLAY_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step]);
  const toggle = (): void => (isPlaying ? setPlayedTo(undefined) : playFrom(step < last ? step + 1 : 0));
  const nextMistake = mistakes[(mistakes.indexOf(step) + 1) % mistakes.length];
  const toMistake = nextMistake === undefined ? undefined : (): void => goTo(nextMistake);
  const to = (wanted: number) => (): void => goTo(wanted);
  useKeys({
    arrowleft: to(step - 1),
    arrowright: to(step + 1),
    home: to(0),
    end: to(last),
    p: toggle,
    m: toMistake,
  });
  return (
    <fieldset class="controls" aria-label="Steps">
      <div class="scrubber aside">
        <input
          type="range"
          min={0}
          max={last}
          value={step}
          aria-label="Step"
          aria-valuetext={`Step ${step} of ${last}: ${frame.text}`}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <span style={{ minWidth: `${2 * `${last}`.length + 2}ch` }}>{`${step} / ${last}`}</span>
      </div>
      <IconButton icon="first" label="First" onPress={to(0)} />
      <IconButton icon="previous" label="Previous" onPress={to(step - 1)} />
      <IconButton icon={isPlaying ? "pause" : "play"} label={isPlaying ? "Pause" : "Play"} onPress={toggle} />
      <IconButton icon="next" label="Next" onPress={to(step + 1)} />
      <IconButton icon="last" label="Last" onPress={to(last)} />
      {toMistake && (
        <button type="button" class="to-mistake" aria-label="Go to a mistake" onClick={toMistake}>
          Mistake
        </button>
      )}
    </fieldset>
  );
}

/** The step in view, with its dice and its verdict, and the way to the others. */
export function Stage(view: ReviewView): JSX.Element {
  const { report, frame, step, players } = view;
  // Before the first throw, its dice are drawn blank.
  const dice =
    step === 0
      ? (report.frames[1]?.dice ?? []).map(() => ({ face: 0, kept: false }))
      : frame.dice.map((place) => itemAt(report.dice, place));
  return (
    <section class="felt stage" aria-label="Board">
      <Controls {...view} />
      <div class="scene">
        <div class="words" aria-live="polite">
          <p class="turn">
            <span>
              <bdi>{players[frame.player]?.name}</bdi>
              {step === 0 ? " goes first" : `, round ${frame.round}`}
            </span>
            <RollsLeft count={frame.rollsLeft} />
          </p>
          <p class="event">{readable(frame.text)}</p>
          <Verdict frame={frame} />
          {frame.decision?.note && <p class="goals">{readable(frame.decision.note)}</p>}
        </div>
        <Dice dice={dice} />
      </div>
    </section>
  );
}
