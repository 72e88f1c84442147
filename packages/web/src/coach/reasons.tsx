import { describeChoice, type Explanation, type MoveAccount, nameOf, worthOf } from "@dicelog/coach";
import type { Match } from "@dicelog/engine";
import type { Game } from "@dicelog/engine/game";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { Awaited } from "../parts/awaited.js";
import { useResult } from "../parts/use-result.js";
import { askAbout } from "../worker/client.js";

interface AccountProps {
  readonly game: Game;
  readonly title: string;
  readonly account: MoveAccount;
  readonly of: Explanation;
}

function Account({ game, title, account, of }: AccountProps): JSX.Element {
  return (
    <div class="account">
      <h3>
        {title}: {readable(nameOf(game, account.move))} <small>{worthOf(of, account.value)}</small>
      </h3>
      <p>{readable(account.words.join(" "))}</p>
    </div>
  );
}

interface ReasonsProps {
  readonly match: Match;
  /** The move to set beside the best. Without one, it is the next best. */
  readonly played?: string;
}

/** Why the best move is best. */
export function Reasons({ match, played }: ReasonsProps): JSX.Element {
  const result = useResult(
    () => askAbout(match, (worker, news) => worker.why(news, played)),
    [match, played],
  );
  return (
    <Awaited result={result}>
      {(why) => (
        <>
          <p>{readable(describeChoice(match.game, why, why.other ? [why.best, why.other] : [why.best]))}</p>
          <Account game={match.game} title="Best" account={why.best} of={why} />
          {why.other && (
            <Account
              game={match.game}
              title={why.other.move === played ? "Played" : "Next best"}
              account={why.other}
              of={why}
            />
          )}
          <p class="aside">
            {why.position.words.join(" ")} {why.exact === false && "~ marks an estimate."}
          </p>
        </>
      )}
    </Awaited>
  );
}
