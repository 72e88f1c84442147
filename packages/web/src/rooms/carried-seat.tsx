import { SECRET } from "@dicelog/api";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { Button } from "../parts/button.js";
import { EmptyScreen, InnerScreen } from "../parts/screen.js";
import { useResult } from "../parts/use-result.js";
import { redirect } from "../route.js";
import { holderOf } from "./room-menu.js";
import { keepToken, visitOf } from "./visited.js";

/** Takes the seat that a link carries, and leaves no token in the address. A device that has a seat is asked first. */
export function CarriedSeat({ room, token }: { readonly room: string; readonly token: string }): JSX.Element {
  const own = visitOf(room)?.token;
  function enter(...tokens: readonly string[]): undefined {
    for (const one of tokens.filter((text) => SECRET.test(text))) keepToken(room, one);
    redirect(`room/${room}`);
  }
  const result = useResult(async () => {
    if (!own || own === token) return enter(token);
    const [mine, carried] = await Promise.all([holderOf(room, own), holderOf(room, token)]);
    return mine && carried ? { own, mine, carried } : enter(carried ? token : own);
  }, []);
  if (!result || isLeft(result) || !result.right)
    return <EmptyScreen title="Room" problem={result && isLeft(result) ? result.left : undefined} />;
  const choice = result.right;
  return (
    <InnerScreen title="Two seats">
      <div class="panel stack">
        <p>
          You are <bdi>{choice.mine}</bdi> in this room, and this link carries the seat of{" "}
          <bdi>{choice.carried}</bdi>. This device keeps both, and the room's menu changes between them.
        </p>
        <div class="row">
          <Button label={`Stay ${choice.mine}`} look="button main" onPress={() => enter(token, choice.own)} />
          <Button label={`Play as ${choice.carried}`} onPress={() => enter(token)} />
        </div>
      </div>
    </InnerScreen>
  );
}
