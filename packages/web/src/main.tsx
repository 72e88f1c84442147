import { messageOf } from "@dicelog/engine/basics";
import { render } from "preact";
import { App } from "./app.js";
import { plugIn } from "./catalog.js";
import { notify } from "./notices.js";
import { guardAgainstDoubleTaps } from "./page/double-taps.js";
import { keepTranslatedTextLive } from "./page/translation.js";
import { revision, unsaved } from "./store/games.js";
import { allowSoundOnTouch } from "./table/sounds.js";
import { gamesAddress, keepUpToDate } from "./updates.js";

async function start(): Promise<void> {
  if (gamesAddress)
    await plugIn(gamesAddress).catch((error) =>
      notify(`This host's own games could not be loaded: ${messageOf(error)}`),
    );
  guardAgainstDoubleTaps();
  allowSoundOnTouch();
  keepTranslatedTextLive();
  render(<App />, document.body);
}

if (!document.querySelector("#too-old")) void start();
addEventListener("beforeunload", (event) => unsaved.peek().length > 0 && event.preventDefault());
// A tab that was frozen has heard nothing from the others.
document.addEventListener("visibilitychange", () => document.hidden || revision.value++);
addEventListener("load", keepUpToDate);
