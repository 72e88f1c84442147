import "fake-indexeddb/auto";
import { splitLines } from "@dicelog/engine/game";
import { behavesAsAStore } from "../../../../test/support/store-suite.js";
import { BrowserStore } from "./browser-store.js";
import { readGame } from "./games.js";

behavesAsAStore(() => {
  const id = crypto.randomUUID();
  return { store: new BrowserStore(id), stored: async () => splitLines((await readGame(id)).log) };
});
