// For each device that exists only for speed, the changes to the source that take it out. A test holds that they still fit.

/** @typedef {{ file: string, from: string, to: string }} Change */

/** @satisfies {Record<string, readonly Change[]>} */
export const WITHOUT = {
  merge: [{ file: "packages/engine/src/chart/compiled.ts", from: "trace), merge)", to: "trace), mergeAny)" }],
  unwatchedLoop: [
    { file: "packages/arena/src/simulation/simulation.ts", from: "isUnwatched &&", to: "false &&" },
  ],
  lineCache: [
    {
      file: "packages/engine/src/log/log-reader.ts",
      from: "verifier && afterSeq(text, start, verifier.events)",
      to: "undefined",
    },
  ],
  mainThreadReferee: [
    { file: "packages/server/src/referee/referee.ts", from: "game.name === name", to: "false" },
  ],
};
