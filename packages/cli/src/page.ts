import { writePage } from "@dicelog/node";
import { note } from "./terminal/output.js";
import { write } from "./terminal/standard-output.js";

/** `out` is a file, or - for standard output. */
export async function deliverPage(out: string, page: string): Promise<void> {
  if (out === "-") return write(page);
  await writePage(out, page);
  note(`Wrote ${out}. Open it in a browser.`);
}
