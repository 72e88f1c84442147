// The games name these flags, so no type can list them. Each value is kept under its flag's own name.

import { getOrCreate, listWords, refuse } from "@dicelog/engine/basics";
import {
  dashed,
  describeValues,
  type Game,
  type OptionSpec,
  type Options,
  parseOptions,
} from "@dicelog/engine/game";
import { type Command, Option } from "commander";
import { catalog } from "./catalog.js";

const given = new Map<string, string>();

function addFlag(command: Command, name: string, placeholder: string, about: string): void {
  const option = new Option(`--${name} <${placeholder}>`, about);
  // Commander would take --no-x for the opposite of --x.
  option.negate = false;
  command.addOption(option).on(`option:${name}`, (value: string) => given.set(name, value));
}

function describeOption(spec: OptionSpec): string {
  return `${spec.about}: ${describeValues(spec)} (default: ${spec.fallback})`;
}

/** Games may share a flag's name, so each meaning says whose it is. */
function meaningsOf(name: string, withPositions: boolean): string {
  const owners = new Map<string, string[]>();
  for (const game of catalog()) {
    const meanings = [
      ...game.options.filter((spec) => dashed(spec.name) === name).map(describeOption),
      ...((withPositions && game.positionFlags) || [])
        .filter((flag) => flag.name === name)
        .map(({ about }) => about),
    ];
    for (const meaning of meanings) getOrCreate(owners, meaning, () => []).push(game.name);
  }
  return [...owners].map(([meaning, games]) => `in ${listWords(games)}, ${meaning}`).join("; ");
}

/** Call it after the command has its own flags. */
export function withGameFlags(
  command: Command,
  { withPositions = false, skipsClashes = false } = {},
): Command {
  const placeholders = new Map<string, string>();
  for (const game of catalog()) {
    for (const { name, placeholder } of (withPositions && game.positionFlags) || [])
      placeholders.set(name, placeholder);
    for (const spec of game.options) placeholders.set(dashed(spec.name), "choices" in spec ? "rule" : "n");
  }
  for (const [name, placeholder] of placeholders) {
    if (isOwnFlag(command, name)) {
      if (skipsClashes) continue;
      const owner = catalog().find(({ options }) => options.some((spec) => dashed(spec.name) === name));
      refuse(
        "usage",
        `${owner?.name} cannot have an option called ${name}, since --${name} is a flag of dicelog ${command.name()}`,
      );
    }
    addFlag(command, name, placeholder, meaningsOf(name, withPositions));
  }
  return command;
}

function isOwnFlag(command: Command, name: string): boolean {
  return (
    ["help", "version", "plugin"].includes(name) || command.options.some(({ long }) => long === `--${name}`)
  );
}

export function givenGameFlags(): ReadonlyMap<string, string> {
  return given;
}

/** The game's options as the flags give them. Flags that are neither its options nor among `others` are refused. */
export function optionsFor(game: Game, others: readonly string[] = []): Options {
  const named = [...given]
    .filter(([flag]) => !others.includes(flag))
    .map(([flag, value]) => [game.options.find(({ name }) => dashed(name) === flag)?.name ?? flag, value]);
  return parseOptions(game, Object.fromEntries(named));
}
