import { formatProblem, type Problem, type Result, sentence } from "@dicelog/engine/basics";
import { readable } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { ComponentChildren, JSX } from "preact";
import { catalog } from "../catalog.js";
import { progress } from "../worker/client.js";

/** A table's name ends in its options and its kind, which mean nothing to a player. */
function describeTask(task: string): string {
  const [, verb, table] = /^(Solving|Learning) (.*)/.exec(task) ?? [];
  const game = catalog
    .map(({ name }) => name)
    .filter((name) => `${table}-`.startsWith(`${name}-`))
    .sort((a, b) => b.length - a.length)[0];
  return game ? `${verb} ${readable(game)}, just this once` : task;
}

/** What the worker is doing, if it is taking a while. */
export function Progress(): JSX.Element | null {
  const { task, share } = progress.value ?? {};
  return task === undefined ? null : (
    <label class="progress aside">
      {describeTask(task)}
      <progress value={share} />
    </label>
  );
}

const ABSENT =
  "this game's rules come from a plugin that the host has not loaded. The game is kept, and goes on when the plugin is back";

export function Trouble({ problem }: { readonly problem: Omit<Problem, "kind"> }): JSX.Element {
  return (
    <p class="trouble" role="alert">
      {sentence(formatProblem(problem.code === "unknown-game" ? { message: ABSENT } : problem))}
    </p>
  );
}

interface AwaitedProps<A> {
  readonly result: Result<A> | undefined;
  readonly children: (value: A) => ComponentChildren;
}

export function Waiting(): JSX.Element {
  return (
    <div class="waiting" role="status">
      {progress.value ? <Progress /> : "One moment…"}
    </div>
  );
}

export function Awaited<A>({ result, children }: AwaitedProps<A>): ComponentChildren {
  if (!result) return <Waiting />;
  return isLeft(result) ? <Trouble problem={result.left} /> : children(result.right);
}
