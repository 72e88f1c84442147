import { itemAt } from "@dicelog/engine/basics";
import type { PlayerSummary } from "@dicelog/pages";
import type { JSX } from "preact";
import { Avatar } from "../avatar.js";
import { readable } from "../words.js";
import { type ReviewView, weightOf } from "./view.js";

const WORST_NAMED = 3;

/** With more players than this, only the first one's mistakes start unfolded. */
const MOST_UNFOLDED = 4;

interface GaugeProps {
  readonly label: string;
  readonly figure: string;
  readonly share: number;
}

function Gauge({ label, figure, share }: GaugeProps): JSX.Element {
  const bar = { left: `${50 + 50 * Math.min(0, share)}%`, width: `${50 * Math.abs(share)}%` };
  return (
    <>
      <dt>{label}</dt>
      <dd class="figure">{figure}</dd>
      <dd class="gauge" aria-hidden="true">
        <span class={share < 0 ? "loss" : "gain"} style={bar} />
      </dd>
    </>
  );
}

function Worst({
  report: { frames },
  mistakes,
  step,
  goTo,
  own,
}: ReviewView & { readonly own: readonly number[] }): JSX.Element {
  const heaviest = mistakes.reduce((most, at) => Math.max(most, weightOf(frames[at])), 0);
  return (
    <ol class="worst">
      {own.map((at) => {
        const frame = itemAt(frames, at);
        const { move = "", best = "", cost } = frame.decision ?? {};
        return (
          <li key={at}>
            <button
              type="button"
              class="line-button"
              aria-current={at === step && "step"}
              onClick={() => goTo(at)}
            >
              <span>
                Round {frame.round}: {readable(move)} <small>best: {readable(best)}</small>
              </span>
              <strong>{cost}</strong>
              <span class="size" style={{ width: `${(100 * weightOf(frame)) / heaviest}%` }} />
            </button>
          </li>
        );
      })}
    </ol>
  );
}

function Ledger({
  summary,
  seat,
  ...view
}: ReviewView & { readonly summary: PlayerSummary; readonly seat: number }): JSX.Element {
  const { name, role, score, won, ledger } = summary;
  const { report, players, mistakes } = view;
  const own = mistakes.filter((at) => report.frames[at]?.player === seat).slice(0, WORST_NAMED);
  return (
    <li class="panel player">
      <div class="who cluster">
        <Avatar player={players[seat]} />
        <h2>
          <bdi>{name}</bdi>
        </h2>
        {won && <span class="badge">★ Winner</span>}
        <strong class="score">{score}</strong>
      </div>
      {ledger && (
        <dl>
          <Gauge label="Luck" figure={ledger.luck} share={ledger.luckShare} />
          <Gauge label="Mistakes" figure={ledger.cost ?? "none"} share={ledger.costShare} />
        </dl>
      )}
      <p class="aside">{[ledger?.accuracy, role].filter(Boolean).join(" · ")}</p>
      {own.length > 0 && (
        <details open={seat === view.order[0] || players.length <= MOST_UNFOLDED}>
          <summary>Worst mistakes</summary>
          <Worst {...view} own={own} />
        </details>
      )}
    </li>
  );
}

/** Each player's luck and mistakes. */
export function Ledgers(view: ReviewView): JSX.Element {
  const { players } = view.report;
  return (
    <ol class="players" aria-label="Players">
      {view.order.map((seat) => (
        <Ledger key={seat} {...view} summary={itemAt(players, seat)} seat={seat} />
      ))}
    </ol>
  );
}
