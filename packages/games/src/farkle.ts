import { sum } from "@dicelog/engine/basics";
import { builtInRules, count, dice, remembered, subsets } from "@dicelog/rules";

/** What these dice score together, or 0 unless every one of them scores. */
const pointsFor = remembered((faces: readonly number[]): number => {
  const groups = [...new Set(faces)].map((face) => faces.filter((other) => other === face));
  if (groups.length === 6 || groups.filter(({ length }) => length === 2).length === 3) return 1500;
  const points = groups.map(([face = 0, ...rest]) => {
    if (rest.length >= 2) return (face === 1 ? 1000 : 100 * face) * 2 ** (rest.length - 2);
    return (rest.length + 1) * (face === 1 ? 100 : face === 5 ? 50 : 0);
  });
  return points.includes(0) ? 0 : sum(points);
});

/** Each set of these dice that scores, the best first. */
const keepsIn = remembered((faces: readonly number[]) => {
  const keeps = subsets(faces).filter((kept) => pointsFor(kept) > 0);
  return keeps.sort((a, b) => pointsFor(b) - pointsFor(a));
});

/** All six are thrown, so none is left aside. */
const HOT_DICE = { hand: 6, aside: 0 };

export const farkle = builtInRules({
  name: "farkle",
  summary: "Set aside dice that score, then bank or roll the rest. A throw with no score loses the turn.",
  rules: [
    "Throw six dice, and set aside some that score. Then bank the turn's points, or throw the rest for more. If a throw scores nothing, the turn's points are lost. Once all six have scored, you may throw all six again.",
    "A 1 scores 100 and a 5 scores 50. Three alike score 100 times their face, or 1,000 for 1s, and each further die doubles that. A straight and three pairs score 1,500. Your first bank must be at least {minBank}.",
  ],
  options: [
    { name: "target", about: "the score that starts the last round", fallback: 4000, least: 50, most: 20000 },
    { name: "minBank", about: "the least that a first bank may be", fallback: 500, least: 0, most: 2000 },
  ],
  end: { target: "target", finish: "round" },
  turn: {
    points: count({ atRisk: true }),
    left: count({ start: 6, label: "Dice to throw" }),
    hand: dice(),
    aside: dice({ aside: true, cosmetic: true }),
  },
  events: {
    Rolled: "Roll: {dice}",
    Kept: [
      "Keeps {worth}, and has {points} in hand. Hot dice!{hot}",
      "Keeps {worth}, and has {points} in hand.",
    ],
    Banked: "Banks {points}, for a score of {score}.",
    Farkled: ["Farkle! {lost} lost.", "Farkle!"],
  },
  steps: {
    rolling: { dice: ({ turn }) => (turn.left < 6 ? { hand: turn.left } : HOT_DICE), next: "keeping" },
    keeping: {
      moves: {
        keep: {
          pick: "hand",
          choices: ({ turn }) => keepsIn(turn.hand),
          play({ turn, log }, faces) {
            turn.points += pointsFor(faces);
            turn.left = turn.left - faces.length || 6;
            turn.hand = [];
            turn.aside.push(...faces);
            log("Kept", { worth: pointsFor(faces), hot: turn.left === 6 });
          },
        },
      },
      stuck: "farkled",
      next: "deciding",
    },
    deciding: {
      moves: {
        roll: "rolling",
        bank: {
          unless: ({ me, turn, options: { minBank } }) =>
            me.score === 0 && turn.points < minBank && `your first bank must be at least ${minBank}`,
          play({ me, turn, log }) {
            me.score += turn.points;
            log("Banked");
          },
        },
      },
    },
    farkled: ({ turn, log }) => log("Farkled", { lost: turn.points }),
  },
  bots: [
    {
      name: "careful",
      about: "keeps all that scores, and banks 300 unless it has four dice to throw",
      choose: ({ turn }, moves) =>
        (turn.points >= 300 && turn.left < 4 ? moves.find(({ type }) => type === "bank") : undefined) ??
        moves[0],
    },
  ],
});
