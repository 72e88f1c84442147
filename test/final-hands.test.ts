import { replayLog, unwrap } from "dicelog";
import { describe, expect, it } from "vitest";
import { desk } from "./support/cli.js";

const REASON = "only each turn's last dice were entered";
const FINAL_HAND = "66625\nscore sixes\n";
const WHOLE_TURN = "12346\nkeep 6\n1155\nscore ones\n";

function played(players, input, flags = "") {
  const place = desk();
  const { stdout } = place.run(
    `play yahtzee --players ${players} --dice manual --log a.jsonl ${flags}`.trim(),
    input,
  );
  return { ...place, stdout };
}

describe("a log of final hands", () => {
  it("has no review, in a page or a terminal, and gives nothing to practise or to hold against its players", async () => {
    const { run, json, read } = played("Ann,Bob", FINAL_HAND + FINAL_HAND);
    for (const command of ["review a.jsonl", "review a.jsonl --goal win"])
      expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(REASON) });
    run("report a.jsonl --out a.html");
    expect(read("a.html")).toContain(REASON);
    expect(json("practise a.jsonl").positions).toEqual([]);
    expect(json("history a.jsonl --review").games[0].review).toBeUndefined();
    expect((await unwrap(replayLog(read("a.jsonl"))).review()).left.message).toContain(REASON);
  });

  it("is not blamed by the coach, until its player shows that the rolls are being entered", () => {
    const said = (input) => played("Ann", input, "--coach").stdout.match(/Coach: .*/g);
    expect(said(FINAL_HAND)).toEqual([expect.stringContaining("not judged")]);
    expect(said(WHOLE_TURN + FINAL_HAND).at(-1)).toContain("was better");
  });

  it("is judged as any other when the dice are not real", () => {
    const { run, json } = desk();
    run("play yahtzee --players Ann --dice 6,6,6,2,5 --log a.jsonl", "score sixes\n");
    expect(json("review a.jsonl").decisions[0].cost).toBeGreaterThan(1);
  });
});

it("judges the player who enters every roll, and not the rival who enters final hands", () => {
  const { json, run } = played("Ann,Bob", FINAL_HAND + WHOLE_TURN);
  const { players, decisions } = json("review a.jsonl");
  expect(players).toMatchObject([{ cost: 0, finalHands: true }, { name: "Bob" }]);
  expect([players[1].cost > 0, decisions.map(({ player }) => player)]).toEqual([true, [1, 1]]);
  expect(json("practise a.jsonl").positions.map(({ player }) => player)).toEqual(["Bob", "Bob"]);
  expect(run("review a.jsonl").stdout.replace(/\s+/g, " ")).toContain(`For Ann, ${REASON}`);
});
