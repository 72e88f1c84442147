import { test } from "node:test";
import { assertLaws, fc, playthroughs } from "dicelog/testing";
import farkle from "./farkle/farkle.mjs";

test("Farkle keeps its own laws and the engine's", async () => {
  await assertLaws(farkle, { runs: 5, seed: 1 });
});

test("no turn of Yacht scores over 50", () => {
  fc.assert(
    fc.property(playthroughs("yacht"), ({ trace }) =>
      trace.events.every(({ points = 0 }) => Number(points) <= 50),
    ),
  );
});
