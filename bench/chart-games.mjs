// A plugin: one-die Pig without its own solver, and Farkle with one wildcard that leaves it to the interpreter.
import { createMachine, variantOf } from "dicelog";
import farkle from "./baselines/charts/farkle/farkle.mjs";

const {
  config,
  implementations: { guards, actions },
} = farkle.machine;

export default [
  { ...variantOf("pig-one-die", { name: "chart-pig" }), solvers: {} },
  {
    ...farkle,
    name: "slow-farkle",
    machine: createMachine({ ...config, on: { "never.*": ".ended" } }, { guards, actions }),
  },
  farkle,
];
