import { itemAt, refuse } from "@dicelog/engine/basics";
import type { Command } from "commander";

/** Plugins bring flags of their own, so they are picked out before the rest is parsed. */
export function splitPlugins(args: readonly string[]): {
  plugins: readonly string[];
  rest: readonly string[];
} {
  const plugins: string[] = [];
  const rest: string[] = [];
  for (let at = 0; at < args.length; at++) {
    const [, isPlugin, attached] = /^(--plugin)(?:=(.*))?$/s.exec(itemAt(args, at)) ?? [];
    const file = isPlugin && !rest.includes("--") ? (attached ?? args[++at] ?? "") : undefined;
    if (file === "" || (file?.startsWith("--") && attached === undefined))
      refuse("usage", "--plugin needs the name of a file");
    if (file === undefined) rest.push(itemAt(args, at));
    else plugins.push(file);
  }
  return { plugins, rest };
}

/** Commander would take the second flag in `--log --coach` as the first one's value. */
export function refuseFlagsAsValues(command: Command, args: readonly string[]): void {
  const own = ["-h", "--help", ...command.options.map(({ long }) => long)];
  for (const [at, arg] of args.entries()) {
    if (arg === "--") return;
    const next = args[at + 1]?.split("=")[0] ?? "";
    const option = command.options.find(({ long, required }) => long === arg && required);
    if (option && own.includes(next))
      refuse("usage", `${arg} needs a value, and ${next} is a flag. If it is meant, write ${arg}=${next}`);
  }
}
