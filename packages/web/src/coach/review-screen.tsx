import { refuse } from "@dicelog/engine/basics";
import { IconButton, Review } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { settled } from "../game/settled.js";
import { BackLink, EmptyScreen, useTitle } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { RematchButton } from "../rooms/rematch.js";
import { fetchLog, fetchView, hasRooms } from "../rooms/requests.js";
import { visitedRooms } from "../rooms/visited.js";
import { exportDespite, exportGame } from "../store/export.js";
import { type KeptGame, readGame } from "../store/games.js";
import { ownName } from "../store/preferences.js";
import { askWorker } from "../worker/client.js";
import type { GameReview } from "../worker/reviews.js";

interface Reviewed extends GameReview {
  readonly isFinished: boolean;
}

interface ReviewProps {
  /** A game that was only watched is read from its room, whose name is then the id. */
  readonly source: "review" | "watched";
  readonly id: string;
  readonly byPoints: boolean;
}

async function watchedGame(
  room: string,
): Promise<Pick<KeptGame, "id" | "log" | "standIns"> & { summary: { finished: boolean } }> {
  const { finished, standIns } = await fetchView(room, undefined);
  if (!finished) refuse("usage", "a room's game has no review until it ends");
  return { id: room, log: await fetchLog(room), standIns, summary: { finished } };
}

async function reviewed({ source, id, byPoints }: ReviewProps): Promise<Reviewed> {
  const game = await (source === "watched" ? watchedGame(id) : readGame(id).then(settled));
  return {
    isFinished: game.summary.finished,
    ...(await askWorker((worker) => worker.review(game, byPoints))),
  };
}

function Reviewing({
  source,
  id,
  byPoints,
  report,
  isFinished,
  hasBothGoals,
}: Reviewed & ReviewProps): JSX.Element {
  const isOwn = source === "review";
  const room = isOwn ? visitedRooms().find(({ game }) => game === id)?.room : id;
  useTitle(report.headline);
  const path = (isByPoints: boolean): string => `#/${source}/${id}${isByPoints ? "/points" : ""}`;
  // Practice asks what the game's own goal found, so a second opinion does not lead there.
  const hasErred =
    isOwn &&
    !(byPoints && hasBothGoals) &&
    report.players.some(({ role, ledger }) => role === "" && ledger?.cost);
  return (
    <main class="inner wide">
      <div class="bar">
        <BackLink back="games" />
        <span class="bar-title">Review</span>
        {isOwn && <IconButton icon="download" label="Export this game" onPress={() => exportGame(id)} />}
      </div>
      <Review report={report} address={`${path(byPoints)}?`} reader={ownName.peek()}>
        <div class="row offers">
          {hasRooms && room && <RematchButton room={room} />}
          {!isFinished && (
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
