import type { ReportData } from "@dicelog/analysis";
import { script, style } from "./generated/page-assets.js";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The whole page. Its policy lets only its own script and style run, and nothing be fetched. */
export function formatPage(report: ReportData): string {
  // With no "<" left in it, nothing in the data can close its element.
  const data = JSON.stringify(report).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src '${script.hash}'; style-src '${style.hash}'">
<title>${escapeHtml(`${report.headline} · ${report.title} · dicelog`)}</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<noscript>${escapeHtml(report.headline)}. Turn on JavaScript to step through this game.</noscript>
<main></main>
<script type="application/json" id="report">${data}</script>
<script>${script.text}</script>
</body>
</html>
`;
}
