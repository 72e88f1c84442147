import type { Answer, Question, QuestionPage } from "@dicelog/pages";
import type { JSX } from "preact";
import { BarChart } from "./bars.js";
import { HeatTable } from "./heat-map.js";
import { HistogramChart } from "./histogram.js";
import { Scrolling } from "./scrolling.js";

function Numbers({ table: [headings = [], ...rows] }: Required<Pick<Answer, "table">>): JSX.Element {
  return (
    <details>
      <summary>The numbers</summary>
      <Scrolling>
        <table class="numbers">
          <thead>
            <tr>
              {headings.map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(([label, ...cells]) => (
              <tr key={label}>
                <th scope="row">
                  <bdi>{label}</bdi>
                </th>
                {cells.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolling>
    </details>
  );
}

function AnswerView({ name, sentence, chart, table, quoted }: Answer): JSX.Element {
  return (
    <div class="answer">
      <div>
        {name && (
          <h3>
            <bdi>{name}</bdi>
          </h3>
        )}
        <p>{sentence}</p>
      </div>
      <div>
        {chart?.kind === "bars" && <BarChart {...chart} />}
        {chart?.kind === "histogram" && <HistogramChart {...chart} />}
        {chart?.kind === "heat" && <HeatTable {...chart} />}
        {quoted && <pre>{quoted}</pre>}
        {table && <Numbers table={table} />}
      </div>
    </div>
  );
}

function QuestionView({ question, answers, method, isWide }: Question): JSX.Element {
  return (
    <section class={isWide || answers.length > 1 ? "panel question wide" : "panel question"}>
      <h2>{question}</h2>
      <div class="answers">
        {answers.map((answer, place) => (
          <AnswerView key={place} {...answer} />
        ))}
      </div>
      {method && <p class="aside">{method}</p>}
    </section>
  );
}

export function FindingsPage({
  findings: { title, lead, warnings = [], questions, command },
}: {
  readonly findings: QuestionPage;
}): JSX.Element {
  return (
    <>
      <h1>{title}</h1>
      <p class="lead">{lead}</p>
      {warnings.map((warning) => (
        <p key={warning} class="warning" role="note">
          {warning}
        </p>
      ))}
      <div class="questions">
        {questions.map((question) => (
          <QuestionView key={question.question} {...question} />
        ))}
      </div>
      <p>To repeat it:</p>
      <pre>{command}</pre>
    </>
  );
}
