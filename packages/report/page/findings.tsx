import type { QuestionPage } from "@dicelog/pages";
import { FindingsPage } from "@dicelog/ui";
import { render } from "preact";

const findings: QuestionPage = JSON.parse(document.getElementById("report")?.textContent ?? "");

render(<FindingsPage findings={findings} />, document.querySelector("main") ?? document.body);
