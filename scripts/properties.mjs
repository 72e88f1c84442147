import { spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";

const USAGE = "Usage: npm run test:properties -- [--seed INTEGER] [--runs COUNT]";

function settings() {
  try {
    const options = /** @type {const} */ ({ seed: { type: "string" }, runs: { type: "string" } });
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    const { seed = positionals[0] ?? `${randomInt(2 ** 31)}`, runs = positionals[1] ?? "150" } = values;
    if (/^-?\d{1,15}$/.test(seed) && /^[1-9]\d{0,8}$/.test(runs)) return { seed, runs };
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
  }
  console.error(USAGE);
  return process.exit(2);
}

const { seed, runs } = settings();
console.log(`Properties with --seed ${seed} --runs ${runs}`);
const { status } = spawnSync(
  process.execPath,
  ["node_modules/vitest/vitest.mjs", "run", "--project", "unit", "properties"],
  {
    stdio: "inherit",
    env: { ...process.env, PROPERTY_SEED: seed, PROPERTY_RUNS: runs },
  },
);
process.exitCode = status ?? 1;
