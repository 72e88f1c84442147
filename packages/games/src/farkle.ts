import { getOrCreate } from "@dicelog/engine/basics";
import { builtInRules, count, dice, subsets } from "@dicelog/rules";

/** What these dice score together, or 0 unless every one of them scores. */
function pointsFor(faces: readonly number[]): number {
  const counts = [1, 2, 3, 4, 5, 6].map((face) => faces.filter((other) => other === face).length);
  if (counts.every((alike) => alike === 1) || counts.filter((alike) => alike === 2).length === 3) return 1500;
  const points = counts.map((alike, below) => {
    if (alike >= 3) return (below === 0 ? 1000 : 100 * (below + 1)) * 2 ** (alike - 3);
    return alike && alike * (below === 0 ? 100 : below === 4 ? 50 : Number.NaN);
  });
  return points.reduce((total, more) => total + more) || 0;
}

const known = new Map<number, { readonly points: number; readonly keeps: readonly number[][] }>();

/** What some dice score, and each set of them that scores, the best first. A solver asks a million times. */
function scoring(faces: readonly number[]): { readonly points: number; readonly keeps: readonly number[][] } {
  return getOrCreate(
    known,
    faces.reduce((code, face) => 8 * code + face, 0),
    () => {
      const keeps = subsets(faces).filter(pointsFor);
      return { points: pointsFor(faces), keeps: keeps.sort((a, b) => pointsFor(b) - pointsFor(a)) };
    },
  );
}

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
    Kept: ["{worth} makes {points} in hand. Hot dice!{hot}", "{worth} makes {points} in hand."],
    Banked: "Banks {points}, for a score of {score}.",
    Farkled: ["Farkle! {lost} lost.", "Farkle!"],
  },
  steps: {
    rolling: {
      dice: ({ turn }) => ({ hand: turn.left, ...(turn.left === 6 && { aside: 0 }) }),
      next: "keeping",
    },
    keeping: {
      moves: {
        keep: {
          pick: "hand",
          choices: ({ turn }) => scoring(turn.hand).keeps,
          play({ turn, log }, faces) {
            turn.points += scoring(faces).points;
            turn.left = turn.left - faces.length || 6;
            turn.hand = [];
            turn.aside.push(...faces);
            log("Kept", { worth: scoring(faces).points, hot: turn.left === 6 });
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
