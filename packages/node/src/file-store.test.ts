import { splitLines } from "@dicelog/engine/game";
import { onTestFinished } from "vitest";
import { desk } from "../../../test/support/cli.js";
import { behavesAsAStore } from "../../../test/support/store-suite.js";
import { FileStore } from "./file-store.js";
import { LogWriter } from "./log-writer.js";

behavesAsAStore(async () => {
  const { path, read } = desk();
  const store = new FileStore(await LogWriter.create(path("log")), [], "pig", () => {});
  onTestFinished(() => store.close());
  return { store, stored: () => splitLines(read("log")) };
});
