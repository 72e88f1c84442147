import { expect, it } from "vitest";
import { verdictOn } from "./verdict-words.js";

function verdict(ledgers, scores, winners) {
  const players = ledgers.map(([luck, cost], seat) => ({ name: ["Ann", "Bob", "Cy"][seat], luck, cost }));
  return verdictOn({ unit: "points", players }, { scores, winners, finished: winners.length > 0 });
}

// biome-ignore format: a table
it.each([
  [[[30, 12], [-10, 2]], [230, 200], [0], "Luck decided it: the dice favoured Ann by about 40 points, though Ann's mistakes cost about 10 more points than Bob's."],
  [[[5, 40], [0, 0]], [200, 235], [1], "Skill decided it: Ann's mistakes cost about 40 more points than Bob's, though the dice favoured Ann by about 5 points."],
  [[[-50, 0], [9, 0], [1, 0]], [150, 209, 201], [1], "Luck decided it: the dice favoured Bob over Cy by about 8 points, and neither made a mistake."],
  [[[3, 3], [0, 0]], [200, 200], [0, 1], "Neither luck nor skill decided it: the dice favoured Ann by about 3 points, and Ann's mistakes cost about 3 more points than Bob's."],
  [[[0, 1], [0, 1]], [9, 9], [], "So far the dice were even, and their mistakes cost the same."],
  [[[-7, 0]], [240], [0], "The dice took about 7 points, and every move was the best."],
])("judges luck and cost of %j", (ledgers, scores, winners, sentence) => {
  expect(verdict(ledgers, scores, winners)).toBe(sentence);
});

it("counts everyone's dice among three or more, and gives no chance that is over 100%", () => {
  const ledger = (name, luck, cost, rivals = 0, rivalsLuck = 0) => ({ name, luck, cost, rivals, rivalsLuck });
  // Bob threw better than Ann, but it was the others' bad throws that won it for her.
  const players = [ledger("Ann", 0.2, 0.9, 1.37, 1.27), ledger("Bob", 0.5, 0.1), ledger("Cy", -1, 0)];
  const outcome = { scores: [100, 90, 0], winners: [0], finished: true };
  expect(verdictOn({ unit: "win-chance", rounds: 10, players }, outcome)).toBe(
    "Luck decided it: the dice raised Ann's chance by about 15% a round, though the players' mistakes lowered Ann's chance by about 8.0% a round.",
  );
});
