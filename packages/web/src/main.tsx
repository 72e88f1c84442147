import { render } from "preact";
import { App } from "./app.js";
import { unsaved } from "./store/games.js";
import { keepUpToDate } from "./updates.js";

render(<App />, document.body);
addEventListener("beforeunload", (event) => unsaved.peek().length > 0 && event.preventDefault());
addEventListener("load", keepUpToDate);
