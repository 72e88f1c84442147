import type { ReportData } from "@dicelog/pages";
import { Review } from "@dicelog/ui";
import { render } from "preact";

const report: ReportData = JSON.parse(document.getElementById("report")?.textContent ?? "");

render(<Review report={report} address="#" />, document.querySelector("main") ?? document.body);
