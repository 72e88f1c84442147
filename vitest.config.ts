import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const packages = fileURLToPath(new URL("packages", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^@dicelog\/engine\/(\w+)$/, replacement: `${packages}/engine/src/$1/index.ts` },
      { find: "@dicelog/solver/chart", replacement: `${packages}/solver/src/chart/index.ts` },
      { find: /^@dicelog\/(\w+)\/laws$/, replacement: `${packages}/$1/src/laws/suite.ts` },
      { find: /^@dicelog\/(\w+)$/, replacement: `${packages}/$1/src/index.ts` },
    ],
  },
  test: {
    // No test is a race against the clock; this only ends one that hangs.
    testTimeout: process.env.PROPERTY_RUNS ? 0 : 180_000,
    hookTimeout: process.env.PROPERTY_RUNS ? 0 : 180_000,
    expect: { poll: { timeout: 60_000 } },
    // Tests spend much of their time waiting for processes, so no core is held back.
    maxWorkers: "100%",
    globalSetup: "test/support/scratch.ts",
    projects: [
      { extends: true, test: { name: "unit", include: ["packages/*/src/**/*.test.ts", "test/*.test.ts"] } },
      { extends: true, test: { name: "browser", include: ["test/browser/*.test.ts"] } },
      { extends: true, test: { name: "install", include: ["test/install/*.test.ts"], testTimeout: 900_000 } },
    ],
  },
});
