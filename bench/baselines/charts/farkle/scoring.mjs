/** @param {readonly number[]} faces */
function countsOf(faces) {
  return [1, 2, 3, 4, 5, 6].map((face) => faces.filter((other) => other === face).length);
}

/**
 * The same, but worked out once for each set of faces. The solver asks a million times.
 * @template Answer
 * @param {(faces: readonly number[]) => Answer} work
 * @returns {(faces: readonly number[]) => Answer}
 */
function remembering(work) {
  const answers = new Map();
  return (faces) => {
    const set = faces.reduce((code, face) => code + (1 << (3 * face)), 0);
    if (!answers.has(set)) answers.set(set, work(faces));
    return answers.get(set);
  };
}

/** What these dice score together, or 0 unless every one of them scores. */
export const pointsFor = remembering((faces) => {
  const counts = countsOf(faces);
  const isStraight = counts.every((count) => count === 1);
  const isThreePairs = counts.filter((count) => count === 2).length === 3;
  if (isStraight || isThreePairs) return 1500;
  let points = 0;
  for (const [index, count] of counts.entries()) {
    const face = index + 1;
    if (count >= 3) points += (face === 1 ? 1000 : 100 * face) * 2 ** (count - 3);
    else if (face === 1 || face === 5) points += count * (face === 1 ? 100 : 50);
    else if (count > 0) return 0;
  }
  return points;
});

/** Every set of these dice that scores, the best first. */
export const keepsIn = remembering((dice) => {
  /** @type {number[][]} */
  let keeps = [[]];
  for (const [index, count] of countsOf(dice).entries()) {
    const choices = Array.from({ length: count + 1 }, (_, taken) => Array(taken).fill(index + 1));
    keeps = keeps.flatMap((kept) => choices.map((more) => [...kept, ...more]));
  }
  return keeps.filter((faces) => pointsFor(faces) > 0).sort((a, b) => pointsFor(b) - pointsFor(a));
});
