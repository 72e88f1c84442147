import { builtInGames } from "@dicelog/api";
import { expect, it } from "vitest";
import { linesOf } from "../game/events.js";
import { findGame } from "../game/game.js";
import { headerFor } from "../game/opening.js";
import { Match } from "../match/match.js";
import { afterMove, play } from "../match/play.js";
import { askMirror, Mirrors } from "./mirror.js";

const pig = findGame(builtInGames, "pig");
const header = headerFor(pig, { target: 1000 }, [{ name: "Ann" }, { name: "Bob" }], {
  source: "seed",
  seed: "1",
});

it("sends each line once, and all of them again to a thread that has lost its copy", async () => {
  let match = await play(Match.start(pig, header));
  let mirrors = new Mirrors(builtInGames);
  let sent = 0;
  const mirrored = () =>
    askMirror(
      match,
      (from) => linesOf(match.eventsFrom(from)),
      async (news) => {
        sent += news.lines.length;
        return mirrors.take(structuredClone(news))?.state.context;
      },
    );
  for (let moves = 0; moves < 50; moves++) {
    match = await play(afterMove(match.with({ logged: match.seq }), "roll"));
    expect(await mirrored()).toEqual(match.state.context);
  }
  expect(sent).toBe(match.logged - 1);

  mirrors = new Mirrors(builtInGames);
  expect([await mirrored(), sent]).toEqual([match.state.context, 2 * (match.logged - 1)]);
});
