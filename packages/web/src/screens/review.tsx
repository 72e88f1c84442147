import type { Outcome } from "@dicelog/engine";
import { IconButton, Review } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { BackLink, EmptyScreen, useTitle } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { exportDespite, exportGame } from "../store/export.js";
import { readGame } from "../store/games.js";
import { askWorker } from "../worker/client.js";
import type { GameReview } from "../worker/studies.js";

interface Reviewed extends GameReview {
  readonly summary: Outcome;
}

interface ReviewProps {
  readonly id: string;
  readonly byPoints: boolean;
}

async function reviewed({ id, byPoints }: ReviewProps): Promise<Reviewed> {
  const { log, summary } = await readGame(id);
  return { summary, ...(await askWorker((worker) => worker.review(log, byPoints))) };
}

function Reviewing({ id, byPoints, report, summary, hasBothGoals }: Reviewed & ReviewProps): JSX.Element {
  useTitle(report.headline);
  const path = (isByPoints: boolean): string => `#/review/${id}${isByPoints ? "/points" : ""}`;
  // Practice asks what the game's own goal found, so a second opinion does not lead there.
  const hasErred =
    !(byPoints && hasBothGoals) && report.players.some(({ role, ledger }) => role === "" && ledger?.cost);
  return (
    <main class="inner wide">
      <div class="bar">
        <BackLink back="games" />
        <span class="bar-title">Review</span>
        <IconButton icon="download" label="Export this game" onPress={() => exportGame(id)} />
      </div>
      <Review report={report} address={`${path(byPoints)}?`}>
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
            <a class="button" href={path(!byPoints)}>
              Judge by {byPoints ? "winning" : "points"}
            </a>
          )}
        </div>
      </Review>
    </main>
  );
}

export function ReviewScreen(props: ReviewProps): JSX.Element {
  const result = useResult(() => reviewed(props), []);
  if (result && !isLeft(result)) return <Reviewing {...props} {...result.right} />;
  return (
    <EmptyScreen
      title="Review"
      back="games"
      problem={result?.left}
      onExport={exportDespite(result?.left, props.id)}
    />
  );
}
