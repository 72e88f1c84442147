import { splitLines } from "@dicelog/engine/game";
import { onTestFinished } from "vitest";
import { desk } from "../../../../test/support/cli.js";
import { behavesAsAStore } from "../../../../test/support/store-suite.js";
import { RoomFiles } from "./room-files.js";
import { RoomLog } from "./room-log.js";

behavesAsAStore(() => {
  const { cwd, read } = desk();
  const store = new RoomLog(new RoomFiles(cwd, "room", () => {}));
  onTestFinished(() => store.close());
  return { store, stored: () => splitLines(read("room.jsonl")) };
});
