import { defineGame } from "dicelog";
import { events, machine } from "./machine.mjs";
import { keepsIn } from "./scoring.mjs";

export default defineGame({
  name: "farkle",
  summary:
    "Six dice. Set aside some that score, then bank or roll the rest. A throw that scores nothing loses the turn.",
  rules: [
    "Throw six dice, and set aside some that score. Then bank the turn's points, or throw the rest for more. If a throw scores nothing, the turn's points are lost. Once all six have scored, you may throw all six again.",
    "A 1 scores 100 and a 5 scores 50. Three alike score 100 times their face, or 1,000 for 1s, and each further die doubles that. A straight and three pairs score 1,500.",
    "Your first bank must reach the minimum. Once someone has the target, the round is played out, and the highest score wins.",
  ],
  machine,
  events,
  options: [
    {
      name: "target",
      about: "the score that makes this round the last",
      fallback: 4000,
      least: 50,
      most: 20000,
    },
    { name: "minBank", about: "the least that a first bank may be", fallback: 500, least: 0, most: 2000 },
  ],
  initialContext: ({ seats, options }) => ({
    ...options,
    scores: Array(seats).fill(0),
    seat: 0,
    points: 0,
    dice: [],
    left: 6,
  }),
  standing: ({ seat, scores, left }) => ({ seat, scores, diceWanted: left }),
  moves: ({ dice }) => [
    ...keepsIn(dice).map((faces) => /** @type {const} */ ({ type: "keep", faces })),
    { type: "roll" },
    { type: "bank" },
  ],

  view: {
    narrate(event) {
      if (event.type === "Rolled") return `Roll: ${event.dice.join(" ")}`;
      if (event.type === "Kept")
        return `${event.worth} makes ${event.points} in hand.${event.hot ? " Hot dice!" : ""}`;
      if (event.type === "Banked") return `Banks ${event.points}, for a score of ${event.score}.`;
      return event.type === "Farkled" ? `Farkle! ${event.lost} lost.` : undefined;
    },
  },
  bots: [
    {
      name: "careful",
      about: "keeps all that scores, and banks 300 unless it has four dice to throw",
      choose: ({ points, left }, moves) =>
        (points >= 300 && left < 4 ? moves.find(({ type }) => type === "bank") : undefined) ?? moves[0],
    },
  ],
  invariants: {
    "a score never falls": ({ steps }) =>
      steps.every(({ before, after }) =>
        after.context.scores.every((score, seat) => score >= (before.context.scores[seat] ?? 0)),
      ),
    "a first bank is at least the minimum": ({ events, options }) =>
      events.every(
        (event) => event.type !== "Banked" || event.score > event.points || event.points >= options.minBank,
      ),
    "everyone has had as many turns at the end": ({ events, seats }) =>
      events.at(-1)?.type !== "GameEnded" ||
      events.filter(({ type }) => type === "TurnStarted").length % seats === 0,
  },
});
