import { parseTypedFaces } from "@dicelog/engine";
import { tabulate } from "@dicelog/runner";
import type { Command } from "commander";
import { gameNamed } from "../catalog.js";
import { refuseUsage } from "../exit.js";
import { JSON_FLAG, type JsonFlag, withExamples } from "../flags.js";
import { show, showJson } from "../terminal/output.js";

async function score(name: string, faces: readonly string[], { json }: JsonFlag): Promise<void> {
  const game = gameNamed(name);
  if (!game.scoreHand) refuseUsage(`${game.name} has no scorecard, so there are no boxes to score`);
  const boxes = game.scoreHand(parseTypedFaces(faces.join(" ")));
  await (json
    ? showJson(boxes)
    : show(
        tabulate(
          Object.entries(boxes).map(([box, points]) => [box, `${points}`]),
          "lr",
        ),
      ));
}

export function addScore(program: Command): void {
  const command = program
    .command("score")
    .description("show what a hand scores in each box")
    .argument("<game>", "a game with a scorecard")
    .argument("<faces...>", "five faces")
    .option(...JSON_FLAG)
    .action(score);
  withExamples(command, "score yahtzee 2 2 3 3 3", "score yatzy 1,1,4,4,6 --json");
}
