import type { Distribution, Study } from "@dicelog/arena";
import { counted, distinct, groupDigits, itemAt, listWords } from "@dicelog/engine/basics";
import { dashed } from "@dicelog/engine/game";
import { axisFor, barsOf, histogramsOf, rounded } from "./charts.js";
import type { Answer, Question, QuestionPage } from "./question-page.js";
import {
  choices,
  comparison,
  fairness,
  fairShareOf,
  lengthOf,
  scoring,
  skill,
  suspense,
} from "./study-verdicts.js";

/** The most and the least chosen of a longer list are shown. */
const MOST_MOVES = 40;

type Studies = readonly Study[];

/** What tells each study from the others: its game, or the options that differ. */
export function namesOf(studies: Studies): readonly string[] {
  const hasOneGame = distinct(studies.map(({ game }) => game)).length === 1;
  return studies.map(({ game, options }) => {
    const differing = Object.entries(options).filter(([name, value]) =>
      studies.some((other) => other.game === game && other.options[name] !== value),
    );
    return [
      ...(hasOneGame && differing.length > 0 ? [] : [game]),
      ...differing.map(([name, value]) => `${dashed(name)} ${value}`),
    ].join(", ");
  });
}

function seatsShown(studies: Studies): readonly Answer[] {
  const axis = axisFor(
    "Share of wins",
    studies.flatMap(({ seats }) => seats.map(({ interval }) => interval[1])),
    true,
  );
  return studies.map((study) => {
    const { seats, players } = study;
    const areAlike = new Set(players).size === 1;
    const figures = seats.map((share, seat) => ({
      ...share,
      label: `Seat ${seat + 1}${areAlike ? "" : `: ${players[seat]}`}`,
    }));
    const mark =
      seats.length > 1 && !study.together ? { value: fairShareOf(study), label: "a fair share" } : undefined;
    return { sentence: fairness(study), ...barsOf(figures, { subject: "Seat", axis, mark }) };
  });
}

function spreadsShown(
  studies: Studies,
  pick: (study: Study) => Distribution,
  say: (study: Study) => string,
  title: string,
  noun: string,
): readonly Answer[] {
  const charts = histogramsOf(studies.map(pick), title, noun);
  return studies.map((study, place) => ({
    sentence: say(study),
    ...(pick(study).counts.length > 1 && charts[place]),
  }));
}

function laddersShown(studies: Studies): readonly Answer[] {
  return studies.map((study) => {
    const { ladder, seats } = study;
    const isSolo = seats.length === 1;
    const ends = studies
      .filter((other) => (other.seats.length === 1) === isSolo)
      .flatMap((other) => other.ladder.flatMap(({ interval }) => interval));
    const axis = isSolo
      ? axisFor("Mean score", ends)
      : axisFor(`Share of wins against ${study.best}`, ends, true);
    const equal = ladder.find(({ bot }) => bot === study.best);
    const mark = isSolo || !equal ? undefined : { value: equal.share, label: "an equal" };
    const figures = ladder.map((rung) => ({ ...rung, label: rung.bot }));
    return {
      sentence: skill(study),
      ...(ladder.length > 0 && barsOf(figures, { subject: "Bot", axis, mark })),
    };
  });
}

function comebacksShown(study: Study): Answer {
  const axis = axisFor("Share of games that had a leader", [0.5, study.comebacks?.interval[1] ?? 0], true);
  const chart =
    study.comebacks && barsOf([{ ...study.comebacks, label: "Leader loses" }], { subject: "Outcome", axis });
  return { sentence: suspense(study), ...chart };
}

function movesShown(study: Study): Answer {
  const legal = study.moves.filter((move) => move.legal > 0);
  const figures = legal
    .toSpliced(MOST_MOVES / 2, Math.max(0, legal.length - MOST_MOVES))
    .map((use) => ({ ...use, label: use.move, more: [use.chosen, use.legal].map(groupDigits) }));
  const plan = { subject: "Move", axis: axisFor("Chosen where legal", [1], true), more: ["Chosen", "Legal"] };
  const omitted =
    legal.length > figures.length
      ? ` The chart leaves out ${counted(legal.length - figures.length, "kind")} from its middle.`
      : "";
  return { sentence: choices(study) + omitted, ...(figures.length > 0 && barsOf(figures, plan)) };
}

function mapsShown(studies: Studies): readonly Answer[] {
  const numbers = studies.flatMap(({ map }) => map?.cells.flat() ?? []).filter((cell) => cell !== null);
  return studies.map(({ map }) => {
    if (!map) return { sentence: "This game has no map." };
    const [rows, columns] = [map.rows, map.columns].map(({ title, values }) => ({
      title,
      labels: values.map(rounded),
    }));
    return {
      sentence: map.about,
      chart: rows &&
        columns && { kind: "heat", rows, columns, domain: [0, Math.max(1, ...numbers)], cells: map.cells },
    };
  });
}

export const LADDER_QUESTION = "Does skill matter?";

function questionsOf(studies: Studies): readonly Question[] {
  const onlyIf = (isAsked: (study: Study) => unknown, question: Question): readonly Question[] =>
    studies.some(isAsked) ? [question] : [];
  const hasRivals = ({ seats }: Study): boolean => seats.length > 1;
  return [
    ...onlyIf(hasRivals, {
      question: "Is it fair?",
      answers: seatsShown(studies),
      method: "Rivals who share a win each have a part of it. The verdict allows for the number of seats.",
    }),
    {
      question: "How long is it?",
      answers: spreadsShown(
        studies,
        ({ turns }) => turns,
        ({ turns }) => lengthOf(turns, "turn"),
        "Turns in a game",
        "games",
      ),
      method: "The turns of all players are counted.",
    },
    ...onlyIf(({ forced }) => forced, {
      question: "How much is there to decide?",
      answers: spreadsShown(
        studies,
        ({ decisions }) => decisions,
        ({ decisions }) => lengthOf(decisions, "decision"),
        "Decisions in a game",
        "games",
      ),
    }),
    {
      question: "What do people score?",
      answers: spreadsShown(studies, ({ scores }) => scores, scoring, "Final score", "scores"),
    },
    {
      question: LADDER_QUESTION,
      answers: laddersShown(studies),
      method: studies.some(hasRivals)
        ? "Each bot takes each seat in turn, with the best bot in all the others."
        : undefined,
    },
    ...onlyIf(hasRivals, {
      question: "Is it over too soon?",
      answers: studies.map(comebacksShown),
      method: "Half time is after half of the game's rounds. Games that are level then are left out.",
    }),
    {
      question: "Is any choice dead, or forced?",
      answers: studies.map(movesShown),
      method:
        "Moves that differ only in their numbers are one kind. These are the choices of the bots that were seated.",
    },
    ...onlyIf(({ map }) => map, { question: "What should I do?", answers: mapsShown(studies) }),
  ];
}

export function studyFindings(studies: Studies, command: string): QuestionPage {
  const names = namesOf(studies);
  const games = distinct(studies.map(({ game }) => game));
  const { players, options } = itemAt(studies, 0);
  const counts = distinct(studies.map((study) => study.games));
  const seated = distinct(studies.flatMap((study) => study.players));
  const rules = Object.entries(studies.length > 1 ? {} : options).map(
    ([name, value]) => `${dashed(name)} ${value}`,
  );
  const who =
    seated.length === 1 &&
    studies.every((study) => study.players.length === players.length) &&
    players.length > 1
      ? `with ${seated[0]} in ${players.length === 2 ? "both" : `all ${players.length}`} seats`
      : `played by ${listWords(seated)}`;
  const size =
    counts.length > 1 ? `Up to ${counted(Math.max(...counts), "game")}` : counted(itemAt(counts, 0), "game");
  return {
    title: `A study of ${listWords(games)}${rules.length > 0 ? ` (${rules.join(", ")})` : ""}`,
    lead: `${size}${studies.length > 1 ? " of each" : ""}, ${who}. ${comparison(studies, names)}A figure is marked exact where a solver gives it, and otherwise has its 95% interval.`,
    questions: questionsOf(studies).map((question) => ({
      ...question,
      answers: question.answers.map((answer, place) =>
        studies.length > 1 ? { name: names[place], ...answer } : answer,
      ),
    })),
    command,
  };
}
