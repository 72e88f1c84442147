import type { QuestionPage, ReportData } from "@dicelog/pages";
import { findingsAssets, reviewAssets } from "./generated/page-assets.js";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A whole page. Its policy lets only its own script and style run, and nothing be fetched. */
function pageOf(
  { script, style }: typeof reviewAssets,
  title: string,
  withoutScript: readonly string[],
  value: unknown,
): string {
  // With no "<" left in it, nothing in the data can close its element.
  const data = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src '${script.hash}'; style-src '${style.hash}'">
<title>${escapeHtml(`${title} · dicelog`)}</title>
<link rel="icon" href="data:,">
<style>${style.text}</style>
</head>
<body>
<noscript>${withoutScript.map(escapeHtml).join("<br>")}</noscript>
<main></main>
<script type="application/json" id="report">${data}</script>
<script>${script.text}</script>
</body>
</html>
`;
}

export function formatPage(report: ReportData): string {
  const { headline, title } = report;
  return pageOf(
    reviewAssets,
    `${headline} · ${title}`,
    [`${headline}. Turn on JavaScript to step through this game.`],
    report,
  );
}

export function formatFindings(findings: QuestionPage): string {
  const { title, lead, questions, command } = findings;
  const answers = questions.flatMap(({ question, answers }) => [
    question,
    ...answers.map(({ name, sentence }) => (name ? `${name}: ${sentence}` : sentence)),
  ]);
  return pageOf(
    findingsAssets,
    title,
    [title, lead, ...answers, command, "Turn on JavaScript to see the charts."],
    findings,
  );
}
