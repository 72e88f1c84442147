import { describeRecord, formatValue, type HeadToHead } from "@dicelog/analysis";
import { counted, type Result, type Unit } from "@dicelog/engine";
import { readable } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Awaited } from "../parts/awaited.js";
import { TabScreen, titleOf } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { readAllGames, revision } from "../store/games.js";
import { askWorker } from "../worker/client.js";
import type { Records } from "../worker/studies.js";

const MOST_BARS = 40;

async function allRecords(): Promise<Result<Records>> {
  const games = await readAllGames();
  return isLeft(games)
    ? games
    : askWorker<Records>((worker) => worker.records(games.right.filter(({ summary }) => summary.finished)));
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
        What mistakes cost in the last {costs.length} games, oldest first. The tallest is{" "}
        {formatValue(unit, highest)}; lower is better.
      </figcaption>
    </figure>
  );
}

function PlayerCard({ record }: { readonly record: Records["players"][number] }): JSX.Element {
  const { name, played, wins, best, mean, unit } = record;
  const costs = record.costs.slice(-MOST_BARS);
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
      {unit && <p>{readable(describeRecord(record))}</p>}
      {unit && costs.length > 1 && costs.some((cost) => cost > 0) && <Trend costs={costs} unit={unit} />}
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
        {({ players, headToHead }) =>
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
                        <PlayerCard key={record.name} record={record} />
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
