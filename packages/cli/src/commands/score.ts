import { parseTypedFaces } from "@dicelog/engine";
import { refuse } from "@dicelog/engine/basics";
import { tabulate } from "@dicelog/runner";
import { gameNamed } from "../catalog.js";
import { JSON_FLAG, type JsonFlag, Subcommand } from "../flags.js";
import { show, showJson } from "../terminal/output.js";

async function score(name: string, faces: readonly string[], { json }: JsonFlag): Promise<void> {
  const game = gameNamed(name);
  if (!game.scoreHand) refuse("usage", `${game.name} has no scorecard, so there are no boxes to score`);
  const boxes = game.scoreHand(parseTypedFaces(faces.join(" ")));
  const rows = Object.entries(boxes).map(([box, points]) => [box, `${points}`]);
  await (json ? showJson(boxes) : show(tabulate(rows, "lr")));
}

export const command = new Subcommand()
  .description("show what a hand scores in each box")
  .argument("<game>", "a game with a scorecard")
  .argument("<faces...>", "five faces")
  .option(...JSON_FLAG)
  .examples("score yahtzee 2 2 3 3 3", "score yatzy 1,1,4,4,6 --json")
  .action(score);
