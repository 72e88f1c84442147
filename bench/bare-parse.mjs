// Streams a log through JSON.parse and checks nothing.
import { createReadStream } from "node:fs";

let partial = "";
for await (const chunk of createReadStream(process.argv[2] ?? "", "utf8")) {
  const lines = (partial + chunk).split("\n");
  partial = lines.pop() ?? "";
  for (const line of lines) JSON.parse(line);
}
