import { test } from "node:test";
import { assertLaws, fc, playthroughs } from "dicelog/testing";
import hoard from "./hoard/hoard.mjs";

test("Hoard keeps its own laws and the engine's", async () => {
  await assertLaws(hoard, { runs: 5, seed: 1 });
});

test("no turn of Yacht scores over 50", () => {
  fc.assert(
    fc.property(playthroughs("yacht"), ({ trace }) =>
      trace.events.every(({ points = 0 }) => Number(points) <= 50),
    ),
  );
});
