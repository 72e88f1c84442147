import { type Explanation, type MoveAccount, worthOf } from "@dicelog/analysis";
import type { Match } from "@dicelog/engine";
import { readable } from "@dicelog/ui";
import type { JSX } from "preact";
import { Awaited } from "../parts/awaited.js";
import { useResult } from "../parts/use-result.js";
import { askAbout } from "../worker/client.js";

interface AccountProps {
  readonly title: string;
  readonly account: MoveAccount;
  readonly of: Explanation;
}

function Account({ title, account, of }: AccountProps): JSX.Element {
  return (
    <div class="account">
      <h3>
        {title}: {readable(account.move)} <small>{worthOf(of, account.value)}</small>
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
          <Account title="Best" account={why.best} of={why} />
          {why.other && (
            <Account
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
