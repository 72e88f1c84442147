import type { ReportData } from "@dicelog/analysis";
import { builtInGames } from "@dicelog/api";
import type { Goal, Result } from "@dicelog/engine";
import { IconButton, Review } from "@dicelog/ui";
import { isLeft, map } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Awaited } from "../parts/awaited.js";
import { BackLink, InnerScreen, useTitle } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { exportGame } from "../store/export.js";
import { readGame } from "../store/games.js";
import type { GameSummary } from "../store/logged-game.js";
import { askWorker } from "../worker/client.js";

interface Reviewed {
  readonly report: ReportData;
  readonly summary: GameSummary;
}

async function reviewed(id: string, goal: Goal): Promise<Result<Reviewed>> {
  const game = await readGame(id);
  if (isLeft(game)) return game;
  const { log, summary } = game.right;
  return map((report: ReportData) => ({ report, summary }))(
    await askWorker<ReportData>((worker) => worker.review(log, goal)),
  );
}

function Reviewing({
  id,
  goal,
  report,
  summary,
}: Reviewed & { readonly id: string; readonly goal: Goal }): JSX.Element {
  useTitle(report.headline);
  const path = (judged: Goal): string => `#/review/${id}${judged === "points" ? "/points" : ""}`;
  const hasBothGoals =
    report.unit !== "score" &&
    summary.players.length > 1 &&
    builtInGames.some(({ name, solvers }) => name === summary.game && solvers.points);
  const hasErred = report.players.some(({ role, ledger }) => role === "" && ledger?.cost);
  return (
    <main class="inner wide">
      <div class="bar">
        <BackLink back="games" />
        <span class="bar-title">Review</span>
        <IconButton icon="download" label="Export this game" onPress={() => exportGame(id)} />
      </div>
      <Review report={report} address={`${path(goal)}?`}>
        <div class="row offers">
          {!summary.finished && (
            <a class="button main" href={`#/game/${id}`}>
              Go on playing
            </a>
          )}
          {hasErred && (
            <a class="button" href={`#/practise/${id}`}>
              Practise the mistakes
            </a>
          )}
          {hasBothGoals && (
            <a class="button" href={path(goal === "win" ? "points" : "win")}>
              Judge by {goal === "win" ? "points" : "winning"}
            </a>
          )}
        </div>
      </Review>
    </main>
  );
}

export function ReviewScreen({ id, goal }: { readonly id: string; readonly goal: Goal }): JSX.Element {
  const result = useResult(() => reviewed(id, goal), []);
  if (result && !isLeft(result)) return <Reviewing id={id} goal={goal} {...result.right} />;
  return (
    <InnerScreen title="Review" back="games">
      <Awaited result={result}>{() => null}</Awaited>
    </InnerScreen>
  );
}
