// AssemblyScript: the recurrence of one turn, for eight cards at once, or two when it is not `wide`.
// The kernel knows no rule of any game. src/solver/kernel.ts fills the exported tables.

export const LANES: i32 = 8;
const ROW_BYTES: usize = 64;
const KEEPS: usize = 462;
const HANDS: usize = 252;
const FIRST_HAND: usize = KEEPS - HANDS;
const MOST_BOXES: usize = 16;
const MOST_CHANGES: usize = 512;
const MOST_ROLLS: usize = 10;

export const LARGER: usize = memory.data(i32(FIRST_HAND * 6 * 4), 16);
export const SMALLER: usize = memory.data(i32(FIRST_HAND * 6 * 4), 16);
export const SMALLER_START: usize = memory.data(i32((KEEPS + 1) * 4), 16);
export const HAND_CHANCE: usize = memory.data(i32(HANDS * 8), 16);
export const ALLOWED: usize = memory.data(i32(HANDS * 4), 16);
export const CHANGE: usize = memory.data(i32(HANDS * MOST_BOXES * 4), 16);
export const EARNED: usize = memory.data(i32(HANDS * MOST_BOXES * 8), 16);
export const AFTER_CHANGE: usize = memory.data(i32(MOST_CHANGES * ROW_BYTES), 16);
export const EXPECTED: usize = memory.data(i32(ROW_BYTES), 16);
/** For the first lane: each keep's worth with one roll left, then with two, and so on. */
export const KEEP_WORTH: usize = memory.data(i32(MOST_ROLLS * FIRST_HAND * 8), 16);
/** The worth of each keep: a row of four vectors, called a to d below. */
const WORTH: usize = memory.data(i32(KEEPS * ROW_BYTES), 16);

function storeRow(row: usize, a: v128, b: v128, c: v128, d: v128, wide: bool): void {
  v128.store(row, a, 0);
  if (!wide) return;
  v128.store(row, b, 16);
  v128.store(row, c, 32);
  v128.store(row, d, 48);
}

function bestOverBoxes(wide: bool): void {
  for (let hand: usize = 0; hand < HANDS; hand++) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let boxes = load<i32>(hand * 4, ALLOWED); boxes !== 0; boxes &= boxes - 1) {
      const cell = hand * MOST_BOXES + usize(ctz(boxes));
      const earned = v128.load64_splat(cell * 8, EARNED);
      const row = load<usize>(cell * 4, CHANGE);
      a = f64x2.pmax(f64x2.add(v128.load(row, AFTER_CHANGE), earned), a);
      if (!wide) continue;
      b = f64x2.pmax(f64x2.add(v128.load(row, AFTER_CHANGE + 16), earned), b);
      c = f64x2.pmax(f64x2.add(v128.load(row, AFTER_CHANGE + 32), earned), c);
      d = f64x2.pmax(f64x2.add(v128.load(row, AFTER_CHANGE + 48), earned), d);
    }
    inline.always(storeRow(WORTH + (FIRST_HAND + hand) * ROW_BYTES, a, b, c, d, wide));
  }
}

function storeAverage(into: usize, r1: usize, r2: usize, r3: usize, r4: usize, r5: usize, r6: usize): void {
  const first = f64x2.add(v128.load(r1, WORTH), v128.load(r2, WORTH));
  const second = f64x2.add(v128.load(r3, WORTH), v128.load(r4, WORTH));
  const third = f64x2.add(v128.load(r5, WORTH), v128.load(r6, WORTH));
  v128.store(into, f64x2.mul(f64x2.add(f64x2.add(first, second), third), f64x2.splat(1.0 / 6.0)), WORTH);
}

/** Throwing several dice is throwing one and then the rest, so each keep averages six larger ones. */
function averageOverThrows(wide: bool): void {
  for (let keep = i32(FIRST_HAND) - 1; keep >= 0; keep--) {
    const at = usize(keep) * 24;
    const r1 = load<usize>(at, LARGER);
    const r2 = load<usize>(at, LARGER + 4);
    const r3 = load<usize>(at, LARGER + 8);
    const r4 = load<usize>(at, LARGER + 12);
    const r5 = load<usize>(at, LARGER + 16);
    const r6 = load<usize>(at, LARGER + 20);
    const own = usize(keep) * ROW_BYTES;
    inline.always(storeAverage(own, r1, r2, r3, r4, r5, r6));
    if (!wide) continue;
    inline.always(storeAverage(own + 16, r1 + 16, r2 + 16, r3 + 16, r4 + 16, r5 + 16, r6 + 16));
    inline.always(storeAverage(own + 32, r1 + 32, r2 + 32, r3 + 32, r4 + 32, r5 + 32, r6 + 32));
    inline.always(storeAverage(own + 48, r1 + 48, r2 + 48, r3 + 48, r4 + 48, r5 + 48, r6 + 48));
  }
}

function bestOverKeeps(wide: bool): void {
  let at: usize = 0;
  for (let keep: usize = 1; keep < KEEPS; keep++) {
    const own = keep * ROW_BYTES;
    let a = v128.load(own, WORTH);
    let b = v128.load(own, WORTH + 16);
    let c = v128.load(own, WORTH + 32);
    let d = v128.load(own, WORTH + 48);
    for (const end = load<usize>(keep * 4, SMALLER_START + 4) * 4; at < end; at += 4) {
      const row = load<usize>(at, SMALLER);
      a = f64x2.pmax(v128.load(row, WORTH), a);
      if (!wide) continue;
      b = f64x2.pmax(v128.load(row, WORTH + 16), b);
      c = f64x2.pmax(v128.load(row, WORTH + 32), c);
      d = f64x2.pmax(v128.load(row, WORTH + 48), d);
    }
    inline.always(storeRow(WORTH + own, a, b, c, d, wide));
  }
}

/** The first throw keeps nothing, so only the average over whole hands is wanted. */
function averageOverHands(wide: bool): void {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  for (let hand: usize = 0; hand < HANDS; hand++) {
    const chance = v128.load64_splat(hand * 8, HAND_CHANCE);
    const row = (FIRST_HAND + hand) * ROW_BYTES;
    a = f64x2.add(a, f64x2.mul(v128.load(row, WORTH), chance));
    if (!wide) continue;
    b = f64x2.add(b, f64x2.mul(v128.load(row, WORTH + 16), chance));
    c = f64x2.add(c, f64x2.mul(v128.load(row, WORTH + 32), chance));
    d = f64x2.add(d, f64x2.mul(v128.load(row, WORTH + 48), chance));
  }
  storeRow(EXPECTED, a, b, c, d, wide);
}

function solve(rerolls: i32, wide: bool): void {
  inline.always(bestOverBoxes(wide));
  for (let reroll = 0; reroll < rerolls; reroll++) {
    inline.always(averageOverThrows(wide));
    inline.always(bestOverKeeps(wide));
  }
  inline.always(averageOverHands(wide));
}

/** Fills EXPECTED for the first `lanes` lanes. */
export function solveTurn(rerolls: i32, lanes: i32): void {
  if (lanes > 2) inline.always(solve(rerolls, true));
  else inline.always(solve(rerolls, false));
}

/** Fills KEEP_WORTH. */
export function planTurn(rerolls: i32): void {
  inline.always(bestOverBoxes(false));
  for (let reroll = 0; reroll < rerolls; reroll++) {
    if (reroll > 0) inline.always(bestOverKeeps(false));
    inline.always(averageOverThrows(false));
    for (let keep: usize = 0; keep < FIRST_HAND; keep++) {
      store<f64>((usize(reroll) * FIRST_HAND + keep) * 8, load<f64>(keep * ROW_BYTES, WORTH), KEEP_WORTH);
    }
  }
}

// Where a turn ends, when it is played for the most worth. Each worth carries the number of the choice
// that gave it in its lowest bits, so that taking the larger of two also remembers which.

export const ENDING: usize = memory.data(i32(HANDS * MOST_BOXES * 4), 16);
export const ENDING_CHANCE: usize = memory.data(i32(MOST_CHANGES * ROW_BYTES), 16);
/** Each hand's tagged worth with no rolls left, then with one, and so on. */
const CHOSEN: usize = memory.data(i32(MOST_ROLLS * HANDS * ROW_BYTES), 16);
/** The chance of holding each keep, and a copy for the hands. */
const HELD: usize = memory.data(i32(KEEPS * ROW_BYTES), 16);
const HAND_HELD: usize = memory.data(i32(HANDS * ROW_BYTES), 16);
const TAG_BITS: i64 = 511;

function tagged(worth: v128, tag: v128): v128 {
  return v128.or(v128.andnot(worth, i64x2.splat(TAG_BITS)), tag);
}

function bestOverBoxesTagged(wide: bool): void {
  for (let hand: usize = 0; hand < HANDS; hand++) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let boxes = load<i32>(hand * 4, ALLOWED); boxes !== 0; boxes &= boxes - 1) {
      const cell = hand * MOST_BOXES + usize(ctz(boxes));
      // One more than is earned, since a tag on a worth of 0 would be a slow denormal.
      const earned = f64x2.splat(load<f64>(cell * 8, EARNED) + 1);
      const tag = i64x2.splat(load<i32>(cell * 4, ENDING));
      const row = load<usize>(cell * 4, CHANGE);
      a = f64x2.pmax(inline.always(tagged(f64x2.add(v128.load(row, AFTER_CHANGE), earned), tag)), a);
      if (!wide) continue;
      b = f64x2.pmax(inline.always(tagged(f64x2.add(v128.load(row, AFTER_CHANGE + 16), earned), tag)), b);
      c = f64x2.pmax(inline.always(tagged(f64x2.add(v128.load(row, AFTER_CHANGE + 32), earned), tag)), c);
      d = f64x2.pmax(inline.always(tagged(f64x2.add(v128.load(row, AFTER_CHANGE + 48), earned), tag)), d);
    }
    inline.always(storeRow(WORTH + (FIRST_HAND + hand) * ROW_BYTES, a, b, c, d, wide));
  }
}

function tagKeeps(wide: bool): void {
  for (let keep: usize = 0; keep < KEEPS; keep++) {
    const tag = i64x2.splat(keep);
    const row = WORTH + keep * ROW_BYTES;
    const a = inline.always(tagged(v128.load(row, 0), tag));
    const b = inline.always(tagged(v128.load(row, 16), tag));
    const c = inline.always(tagged(v128.load(row, 32), tag));
    const d = inline.always(tagged(v128.load(row, 48), tag));
    inline.always(storeRow(row, a, b, c, d, wide));
  }
}

/** Adds each hand's chance, lane by lane, to the row of `into` that its tag names. */
function followChoices(rollsLeft: usize, into: usize, lanes: usize): void {
  const chosen = CHOSEN + rollsLeft * HANDS * ROW_BYTES;
  for (let lane: usize = 0; lane < lanes * 8; lane += 8) {
    for (let at = lane; at < HANDS * ROW_BYTES; at += ROW_BYTES) {
      const cell = into + usize(load<i64>(chosen + at) & TAG_BITS) * ROW_BYTES + lane;
      store<f64>(cell, load<f64>(cell) + load<f64>(at, HAND_HELD));
    }
  }
}

/** Throws the missing dice one at a time, so each keep gains a sixth of each that is one die smaller. */
function throwOntoKeeps(wide: bool): void {
  const sixth = f64x2.splat(1.0 / 6.0);
  let at: usize = 0;
  for (let keep: usize = 1; keep < KEEPS; keep++) {
    let a = f64x2.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (const end = load<usize>(keep * 4, SMALLER_START + 4) * 4; at < end; at += 4) {
      const row = load<usize>(at, SMALLER);
      a = f64x2.add(v128.load(row, HELD), a);
      if (!wide) continue;
      b = f64x2.add(v128.load(row, HELD + 16), b);
      c = f64x2.add(v128.load(row, HELD + 32), c);
      d = f64x2.add(v128.load(row, HELD + 48), d);
    }
    const own = HELD + keep * ROW_BYTES;
    a = f64x2.add(f64x2.mul(a, sixth), v128.load(own, 0));
    b = f64x2.add(f64x2.mul(b, sixth), v128.load(own, 16));
    c = f64x2.add(f64x2.mul(c, sixth), v128.load(own, 32));
    d = f64x2.add(f64x2.mul(d, sixth), v128.load(own, 48));
    inline.always(storeRow(own, a, b, c, d, wide));
  }
}

function follow(rerolls: usize, lanes: usize, endings: usize, wide: bool): void {
  const handBytes = HANDS * ROW_BYTES;
  inline.always(bestOverBoxesTagged(wide));
  memory.copy(CHOSEN, WORTH + FIRST_HAND * ROW_BYTES, handBytes);
  for (let left: usize = 1; left <= rerolls; left++) {
    inline.always(averageOverThrows(wide));
    inline.always(tagKeeps(wide));
    inline.always(bestOverKeeps(wide));
    memory.copy(CHOSEN + left * handBytes, WORTH + FIRST_HAND * ROW_BYTES, handBytes);
  }
  for (let hand: usize = 0; hand < HANDS; hand++) {
    const chance = v128.load64_splat(hand * 8, HAND_CHANCE);
    inline.always(storeRow(HAND_HELD + hand * ROW_BYTES, chance, chance, chance, chance, wide));
  }
  for (let left = rerolls; left > 0; left--) {
    memory.fill(HELD, 0, KEEPS * ROW_BYTES);
    followChoices(left, HELD, lanes);
    inline.always(throwOntoKeeps(wide));
    memory.copy(HAND_HELD, HELD + FIRST_HAND * ROW_BYTES, handBytes);
  }
  memory.fill(ENDING_CHANCE, 0, endings * ROW_BYTES);
  followChoices(0, ENDING_CHANCE, lanes);
}

/** Fills ENDING_CHANCE for the first `lanes` lanes. */
export function followTurn(rerolls: usize, lanes: usize, endings: usize): void {
  if (lanes > 2) inline.always(follow(rerolls, lanes, endings, true));
  else inline.always(follow(rerolls, lanes, endings, false));
}
