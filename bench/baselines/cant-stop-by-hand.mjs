// Can't Stop for one, written on typed arrays and learned by TD(0) with the same network and as much training for each position.
import { Network } from "@dicelog/solver/chart";

const TOPS = Int8Array.of(3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3);
const [POOL, BATCH, STRIDE, SCALE] = [2048, 64, 32, 10];

/** @param {number} games */
export function learnByHand(games) {
  const network = new Network();
  const below = (/** @type {number} */ bound) => Math.floor(Math.random() * bound);
  const rows = Int32Array.from({ length: 22 }, (_, place) => network.addThermometer((TOPS[place % 11] ?? 0) + 1));
  network.scatter(below);
  const { inputs, results } = network;
  const [camps, steps, tried] = [new Int8Array(11), new Int8Array(11), new Int8Array(11)];
  const [ends, targets] = [new Int32Array(POOL), new Float32Array(POOL)];

  /** @type {(first: number, risked: Int8Array, isStopped: boolean) => number} */
  function encode(first, risked, isStopped) {
    let end = first;
    for (let column = 0; column < 11; column++) {
      const step = risked[column] ?? 0;
      const camp = (camps[column] ?? 0) + (isStopped ? step : 0);
      if (camp > 0) inputs[end++] = (rows[column] ?? 0) + camp;
      if (step > 0 && !isStopped) inputs[end++] = (rows[11 + column] ?? 0) + step;
    }
    return end;
  }

  /** The turns still to begin. @type {(risked: Int8Array, isStopped: boolean) => number} */
  function turnsAfter(risked, isStopped) {
    let topped = 0;
    for (let column = 0; column < 11; column++) if ((camps[column] ?? 0) + (risked[column] ?? 0) === TOPS[column]) topped++;
    if (isStopped && topped >= 3) return 0;
    network.forward(0, encode(0, risked, isStopped), 1);
    return Number(isStopped) + SCALE * Math.max(0.001, results[0] ?? 0);
  }

  /** @param {number} column */
  function climb(column) {
    let used = 0;
    for (let other = 0; other < 11; other++) if (tried[other] || other === column) used++;
    if (used > 3 || (camps[column] ?? 0) + (tried[column] ?? 0) >= (TOPS[column] ?? 0)) return false;
    tried[column] = (tried[column] ?? 0) + 1;
    return true;
  }

  function train() {
    for (let drawn = 1; drawn <= 2 * POOL; drawn++) {
      const sample = below(POOL);
      const [first, end] = [STRIDE * (sample + 1), ends[sample] ?? 0];
      network.forward(first, end, 1);
      results[0] = (results[0] ?? 0) - (targets[sample] ?? 0);
      network.backward(first, end, 1);
      if (drawn % BATCH === 0) network.descend(0.001);
    }
  }

  const [best, none, dice] = [new Int8Array(11), new Int8Array(11), new Int8Array(4)];
  const start = performance.now();
  for (let played = 0, samples = 0; played < games; samples++) {
    for (let die = 0; die < 4; die++) dice[die] = below(6);
    const total = dice.reduce((sum, face) => sum + face);
    let [least, stops] = [Number.POSITIVE_INFINITY, true];
    for (let way = 0; way < 6; way++) {
      const pair = (dice[0] ?? 0) + (dice[1 + (way >> 1)] ?? 0);
      tried.set(steps);
      if (!climb(way & 1 ? total - pair : pair)) continue;
      if (climb(way & 1 ? pair : total - pair) && way & 1) continue;
      const [stopping, rolling] = [turnsAfter(tried, true), turnsAfter(tried, false)];
      if (Math.min(stopping, rolling) >= least) continue;
      [least, stops] = [Math.min(stopping, rolling), stopping <= rolling !== below(66) < 1];
      best.set(tried);
    }
    const isBust = least === Number.POSITIVE_INFINITY;
    targets[samples % POOL] = (isBust ? turnsAfter(none, true) : least) / SCALE;
    ends[samples % POOL] = encode(STRIDE * ((samples % POOL) + 1), steps, false);
    if (samples % POOL === POOL - 1) train();
    steps.set(isBust ? none : best);
    if (!stops) continue;
    for (let column = 0; column < 11; column++) camps[column] = (camps[column] ?? 0) + (steps[column] ?? 0);
    steps.fill(0);
    if (least > 0) continue;
    camps.fill(0);
    played++;
  }
  return { games, seconds: (performance.now() - start) / 1000 };
}
