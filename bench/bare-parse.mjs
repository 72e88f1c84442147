// Streams a log through JSON.parse and checks nothing. Prints its moves as boardgame.io counts them.
import { createReadStream } from "node:fs";

let moves = 0;
let partial = "";
for await (const chunk of createReadStream(process.argv[2] ?? "", "utf8")) {
  const lines = (partial + chunk).split("\n");
  partial = lines.pop() ?? "";
  for (const line of lines) {
    const { type } = JSON.parse(line);
    if (type === "Rolled" || type === "Passed" || type === "Scored") moves++;
  }
}
process.stdout.write(`${moves}`);
