import { builtInGames } from "@dicelog/api";
import { handle, Match, openMatch, play } from "@dicelog/engine";
import { refuse } from "@dicelog/engine/basics";
import { headerFor, linesOf } from "@dicelog/engine/game";
import { expect, it } from "vitest";

const game = builtInGames.find(({ name }) => name === "pig");
const start = Match.start(game, headerFor(game, { target: 100 }, [{ name: "Zoë" }], { source: "manual" }));
const throwing = (faces) => (match) => match.apply({ kind: "dice", faces });
const moving = (type) => (match) => match.apply({ kind: "move", move: { type } });
const logOf = (match) => linesOf(match.eventsFrom(0));

/** What every store of logs must do. `open` gives an empty one, and a way to read its lines as a stranger would. */
export function behavesAsAStore(open) {
  async function begun() {
    const { store, stored } = await open();
    return { store, stored, match: await handle(store, start, throwing([3, 4])) };
  }

  it("starts empty, and then reads back from any seq what was appended", async () => {
    expect(await (await open()).store.read(0)).toEqual([]);
    const { store, stored, match } = await begun();
    const log = logOf(await handle(store, match, moving("pass")));
    expect([log.length, await stored()]).toEqual([5, log]);
    for (const from of [0, 1, 2, 3, 4, 5]) expect(await store.read(from)).toEqual(log.slice(from));
  });

  it.each([0, 2, 4])("refuses an append at seq %i of a log of 3, and changes nothing", async (seq) => {
    const { store, stored, match } = await begun();
    const next = moving("pass")(match);
    expect([await store.append(seq, next.eventsFrom(), next), await stored()]).toEqual([false, logOf(match)]);
  });

  it("decides on the game as it is stored, and not as it was last known", async () => {
    const { store, match } = await begun();
    const passed = await handle(store, match, moving("pass"));
    const stale = await handle(store, moving("roll")(match), throwing([6, 6]));
    expect([stale.scores, logOf(stale)]).toEqual([[7], logOf(throwing([6, 6])(passed))]);
  });

  it("gives nothing, and keeps the other's move, if the log moves on during a decision", async () => {
    const { store, stored, match } = await begun();
    const late = await handle(store, match, async (known) => {
      await handle(store, match, moving("pass"));
      return known.undo();
    });
    expect([late, await stored()]).toEqual([undefined, logOf(moving("pass")(match))]);
  });

  it("stores nothing of a decision that is refused, or of a move whose dice have not fallen", async () => {
    const { store, stored, match } = await begun();
    await expect(handle(store, match, () => refuse("illegal", "no"))).rejects.toBeDefined();
    expect([(await handle(store, match, moving("roll"))).state.awaits, await stored()]).toEqual([
      "dice",
      logOf(match),
    ]);
  });

  it("adds what a log that was cut among the events of one move still owes", async () => {
    const { store, stored, match } = await begun();
    const passed = moving("pass")(match);
    await store.append(3, passed.eventsFrom().slice(0, 1), passed.with({ logged: 4 }));
    await handle(store, openMatch(await store.read(0), [game]), play);
    expect(await stored()).toEqual(logOf(passed));
  });
}
