import { describeRecord, type HeadToHead, type PlayerRecord } from "@dicelog/coach";
import { counted } from "@dicelog/engine/basics";
import type { Unit } from "@dicelog/engine/game";
import { playerKey } from "@dicelog/engine/game";
import { formatValue } from "@dicelog/solver";
import { readable } from "@dicelog/ui";
import { Fragment, type JSX } from "preact";
import { Awaited } from "../parts/awaited.js";
import { TabScreen, titleOf } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { readAllGames, revision } from "../store/games.js";
import { askWorker } from "../worker/client.js";
import type { Records } from "../worker/reviews.js";

const MOST_BARS = 40;

async function allRecords(): Promise<Records> {
  const games = (await readAllGames()).filter(({ summary }) => summary.finished);
  return askWorker((worker) => worker.records(games));
}

function Trend({ costs, unit }: { readonly costs: readonly number[]; readonly unit: Unit }): JSX.Element {
  const highest = Math.max(...costs);
  return (
    <figure class="trend">
      <div role="img" aria-label={costs.map((cost) => formatValue(unit, cost)).join(", ")}>
        {costs.map((cost, place) => (
          <span key={place} style={{ height: `${(100 * cost) / highest}%` }} />
        ))}
      </div>
      <figcaption class="aside">
        What mistakes cost{unit === "points" ? "" : " a round"} in the last {costs.length} games, oldest
        first. The tallest is {formatValue(unit, highest)}; lower is better.
      </figcaption>
    </figure>
  );
}

function PlayerCard({
  record,
  judged,
}: { readonly record: PlayerRecord } & Pick<Records, "judged">): JSX.Element {
  const { name, game, played, wins, best, mean } = record;
  const own = judged.filter((other) => other.game === game && playerKey(other.name) === playerKey(name));
  const figures = { Played: played, Won: wins, Best: best, Mean: mean.toFixed(1) };
  return (
    <li class="panel stack">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      <dl class="figures">
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {own.map(({ costs, ...part }) => (
        <Fragment key={part.unit}>
          <p>
            {own.length > 1 && <strong>{part.unit === "points" ? "Alone. " : "Against rivals. "}</strong>}
            {readable(describeRecord(part))}
          </p>
          {costs.length > 1 && costs.some((cost) => cost > 0) && (
            <Trend costs={costs.slice(-MOST_BARS)} unit={part.unit} />
          )}
        </Fragment>
      ))}
    </li>
  );
}

function Meetings({ met }: { readonly met: readonly HeadToHead[] }): JSX.Element {
  return (
    <li class="panel stack">
      <h3>Head to head</h3>
      {met.map(({ players: [one, other], wins, ties }) => (
        <p key={`${one}\n${other}`} class="meeting">
          <bdi>{one}</bdi>
          <strong>
            {wins.join(" – ")} {ties > 0 && <small>{counted(ties, "tie")}</small>}
          </strong>
          <bdi>{other}</bdi>
        </p>
      ))}
    </li>
  );
}

export function RecordScreen(): JSX.Element {
  const result = useResult(allRecords, [revision.value]);
  return (
    <TabScreen title="Record">
      <Awaited result={result}>
        {({ players, judged, headToHead }) =>
          players.length === 0 ? (
            <p class="empty">
              Finish a game, and your wins, your luck and what your mistakes cost will be counted here.
            </p>
          ) : (
            [...new Set(players.map(({ game }) => game))].map((game) => {
              const met = headToHead.filter((pair) => pair.game === game);
              return (
                <section key={game} class="stack">
                  <h2 class="kicker">{titleOf(game)}</h2>
                  <ul class="stack">
                    {players
                      .filter((record) => record.game === game)
                      .sort((a, b) => b.played - a.played)
                      .map((record) => (
                        <PlayerCard key={record.name} record={record} judged={judged} />
                      ))}
                    {met.length > 0 && <Meetings met={met} />}
                  </ul>
                </section>
              );
            })
          )
        }
      </Awaited>
    </TabScreen>
  );
}
