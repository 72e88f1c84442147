import { render } from "preact";
import { App } from "./app.js";
import { revision, unsaved } from "./store/games.js";
import { keepUpToDate } from "./updates.js";

render(<App />, document.body);
addEventListener("beforeunload", (event) => unsaved.peek().length > 0 && event.preventDefault());
// A tab that was frozen has heard nothing from the others.
document.addEventListener("visibilitychange", () => document.hidden || revision.value++);
addEventListener("load", keepUpToDate);
