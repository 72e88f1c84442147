// AssemblyScript: a network of two hidden layers over thermometer inputs, with its gradients and Adam's step.
// Only operations that WebAssembly defines to the last bit are used, so every machine learns the same weights.
// src/chart/learned/network.ts fills the exported lists.

export const WIDTH: usize = 64;
const SECOND: usize = 32;
export const OUTPUTS: usize = 32;
export const MOST_ROWS: usize = 4096;
export const MOST_INPUTS: usize = 1 << 20;
const LEAK: f32 = 0.1;

// Byte offsets in a list of weights. The first layer comes last, since only its size depends on the game.
const ROW: usize = 4 * WIDTH;
const SECOND_ROW: usize = 4 * SECOND;
const FIRST_BIASES: usize = 0;
const SECOND_BIASES: usize = FIRST_BIASES + ROW;
const OUTPUT_BIASES: usize = SECOND_BIASES + SECOND_ROW;
export const OUTPUT_LAYER: usize = OUTPUT_BIASES + 4 * OUTPUTS;
export const SECOND_LAYER: usize = OUTPUT_LAYER + OUTPUTS * SECOND_ROW;
export const FIRST_LAYER: usize = SECOND_LAYER + WIDTH * SECOND_ROW;
const WEIGHT_BYTES: usize = FIRST_LAYER + (MOST_ROWS + 1) * ROW;

export const WEIGHTS: usize = heap.alloc(WEIGHT_BYTES);
const GRADIENTS: usize = heap.alloc(WEIGHT_BYTES);
const MEANS: usize = heap.alloc(WEIGHT_BYTES);
const SQUARES: usize = heap.alloc(WEIGHT_BYTES);
/** A byte for each row, set where a thermometer begins. That row stands for its lowest reading, and is all 0. */
export const IS_LOWEST: usize = heap.alloc(MOST_ROWS + 1);
/** For each row, the sum of its thermometer's rows up to it. A reading then costs one row, however high it is. */
const SUMS: usize = heap.alloc((MOST_ROWS + 1) * ROW);
/** Readings. Each is a row's number, plus the fraction of the way to the next. */
export const INPUTS: usize = heap.alloc(4 * MOST_INPUTS);
/** Out of `forward`. In to `backward`, which wants the loss's slope in place of each. */
export const RESULTS: usize = heap.alloc(4 * OUTPUTS);
const FIRST_UNITS: usize = heap.alloc(ROW);
const SECOND_UNITS: usize = heap.alloc(SECOND_ROW);
const FIRST_SLOPES: usize = heap.alloc(ROW);
const SECOND_SLOPES: usize = heap.alloc(SECOND_ROW);

function addVector(to: usize, from: usize, scale: v128): void {
  v128.store(to, f32x4.add(v128.load(to), f32x4.mul(scale, v128.load(from))));
}

/** `bytes` is a multiple of 64. */
function addScaled(to: usize, from: usize, scale: f32, bytes: usize): void {
  const scales = f32x4.splat(scale);
  for (let at: usize = 0; at < bytes; at += 64) {
    addVector(to + at, from + at, scales);
    addVector(to + at + 16, from + at + 16, scales);
    addVector(to + at + 32, from + at + 32, scales);
    addVector(to + at + 48, from + at + 48, scales);
  }
}

function dot(one: usize, other: usize): f32 {
  let total = f32x4.splat(0);
  for (let at: usize = 0; at < SECOND_ROW; at += 16)
    total = f32x4.add(total, f32x4.mul(v128.load(one + at), v128.load(other + at)));
  const halves = f32x4.add(total, f32x4.shuffle(total, total, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** JavaScript's own may differ in its last bit from one engine to another. */
export function exp(power: f64): f64 {
  return Math.exp(power);
}

export function forward(first: usize, end: usize, outputs: usize): void {
  memory.copy(FIRST_UNITS, WEIGHTS + FIRST_BIASES, ROW);
  for (let input = first; input < end; input++) {
    const reading = load<f32>(INPUTS + 4 * input);
    const row = usize(reading);
    const fraction = reading - f32(row);
    addScaled(FIRST_UNITS, SUMS + row * ROW, 1, ROW);
    if (fraction > 0) addScaled(FIRST_UNITS, WEIGHTS + FIRST_LAYER + (row + 1) * ROW, fraction, ROW);
  }
  for (let at: usize = 0; at < ROW; at += 16)
    v128.store(FIRST_UNITS + at, f32x4.pmax(v128.load(FIRST_UNITS + at), f32x4.splat(0)));
  for (let at: usize = 0; at < SECOND_ROW; at += 64) secondUnitsFrom(at);
  for (let output: usize = 0; output < outputs; output++) {
    const bias = load<f32>(WEIGHTS + OUTPUT_BIASES + 4 * output);
    store<f32>(RESULTS + 4 * output, bias + dot(SECOND_UNITS, WEIGHTS + OUTPUT_LAYER + output * SECOND_ROW));
  }
}

function storeLeaky(place: usize, sums: v128): void {
  v128.store(place, f32x4.pmax(sums, f32x4.mul(sums, f32x4.splat(LEAK))));
}

/** Sixteen units, whose sums stay in registers. */
function secondUnitsFrom(at: usize): void {
  const biases = WEIGHTS + SECOND_BIASES + at;
  let a = v128.load(biases, 0);
  let b = v128.load(biases, 16);
  let c = v128.load(biases, 32);
  let d = v128.load(biases, 48);
  for (let unit: usize = 0; unit < WIDTH; unit++) {
    const level = v128.load32_splat(FIRST_UNITS + 4 * unit);
    const weights = WEIGHTS + SECOND_LAYER + unit * SECOND_ROW + at;
    a = f32x4.add(a, f32x4.mul(level, v128.load(weights, 0)));
    b = f32x4.add(b, f32x4.mul(level, v128.load(weights, 16)));
    c = f32x4.add(c, f32x4.mul(level, v128.load(weights, 32)));
    d = f32x4.add(d, f32x4.mul(level, v128.load(weights, 48)));
  }
  storeLeaky(SECOND_UNITS + at, a);
  storeLeaky(SECOND_UNITS + at + 16, b);
  storeLeaky(SECOND_UNITS + at + 32, c);
  storeLeaky(SECOND_UNITS + at + 48, d);
}

/** Adds to the gradients. It must follow `forward` on the same inputs. The first layer's are those of the sums, until `descend`. */
export function backward(first: usize, end: usize, outputs: usize): void {
  memory.fill(SECOND_SLOPES, 0, SECOND_ROW);
  addScaled(GRADIENTS + OUTPUT_BIASES, RESULTS, 1, 4 * OUTPUTS);
  for (let output: usize = 0; output < outputs; output++) {
    const slope = load<f32>(RESULTS + 4 * output);
    const weights = OUTPUT_LAYER + output * SECOND_ROW;
    addScaled(GRADIENTS + weights, SECOND_UNITS, slope, SECOND_ROW);
    addScaled(SECOND_SLOPES, WEIGHTS + weights, slope, SECOND_ROW);
  }
  for (let at: usize = 0; at < SECOND_ROW; at += 16) {
    const isOn = f32x4.gt(v128.load(SECOND_UNITS + at), f32x4.splat(0));
    const gains = v128.bitselect(f32x4.splat(1), f32x4.splat(LEAK), isOn);
    v128.store(SECOND_SLOPES + at, f32x4.mul(v128.load(SECOND_SLOPES + at), gains));
  }
  addScaled(GRADIENTS + SECOND_BIASES, SECOND_SLOPES, 1, SECOND_ROW);
  for (let unit: usize = 0; unit < WIDTH; unit++) {
    const level = load<f32>(FIRST_UNITS + 4 * unit);
    const weights = SECOND_LAYER + unit * SECOND_ROW;
    store<f32>(FIRST_SLOPES + 4 * unit, level > 0 ? dot(SECOND_SLOPES, WEIGHTS + weights) : 0);
    if (level > 0) addScaled(GRADIENTS + weights, SECOND_SLOPES, level, SECOND_ROW);
  }
  addScaled(GRADIENTS + FIRST_BIASES, FIRST_SLOPES, 1, ROW);
  for (let input = first; input < end; input++) {
    const reading = load<f32>(INPUTS + 4 * input);
    const fraction = reading - floor(reading);
    const gradients = GRADIENTS + FIRST_LAYER + usize(reading) * ROW;
    addScaled(gradients, FIRST_SLOPES, 1 - fraction, ROW);
    if (fraction > 0) addScaled(gradients + ROW, FIRST_SLOPES, fraction, ROW);
  }
}

function isLowest(row: usize): bool {
  return load<u8>(IS_LOWEST + row) !== 0;
}

/** Call it whenever the weights have been set. */
export function sumRows(rows: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    if (isLowest(row)) continue;
    for (let at = row * ROW; at < (row + 1) * ROW; at += 16)
      v128.store(SUMS + at, f32x4.add(v128.load(SUMS + at - ROW), v128.load(WEIGHTS + FIRST_LAYER + at)));
  }
}

/** Far larger than is usual, so that an input that is seldom on takes no wild steps. */
const EPSILON: f32 = 0.003;
/** Added to each gradient, so that the running means of an unused weight never become subnormal, which is slow. */
const TRICKLE: f32 = 1e-12;

function adam(from: usize, to: usize, rate: f32): void {
  for (let at = from; at < to; at += 16) {
    const gradient = f32x4.add(v128.load(GRADIENTS + at), f32x4.splat(TRICKLE));
    const mean = blend(v128.load(MEANS + at), gradient, 0.1);
    const square = blend(v128.load(SQUARES + at), f32x4.mul(gradient, gradient), 0.001);
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
    v128.store(WEIGHTS + at, f32x4.sub(v128.load(WEIGHTS + at), f32x4.mul(f32x4.splat(rate), step)));
    v128.store(MEANS + at, mean);
    v128.store(SQUARES + at, square);
    v128.store(GRADIENTS + at, f32x4.splat(0));
  }
}

function blend(old: v128, fresh: v128, share: f32): v128 {
  return f32x4.add(old, f32x4.mul(f32x4.splat(share), f32x4.sub(fresh, old)));
}

/** Takes one step against the gradients, and clears them. */
export function descend(rows: usize, rate: f32): void {
  adam(0, FIRST_LAYER, rate);
  for (let row = rows - 1; row > 0; row--) {
    if (isLowest(row)) continue;
    // A row is part of every sum above it.
    const at = FIRST_LAYER + row * ROW;
    if (!isLowest(row - 1)) addScaled(GRADIENTS + at - ROW, GRADIENTS + at, 1, ROW);
    adam(at, at + ROW, rate);
  }
  sumRows(rows);
}
