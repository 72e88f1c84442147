import type { ExternalBot } from "@dicelog/analysis";
import { quote, refuse } from "@dicelog/engine/basics";
import { checkName } from "@dicelog/engine/game";
import { BotProcess } from "./bot-process.js";

export interface BotCommands {
  readonly commands: ReadonlyMap<string, string>;
  readonly timeoutSeconds: number;
}

/** Reads definitions of the form `NAME=COMMAND`. */
export function parseBotCommands(definitions: readonly string[], timeoutSeconds: number): BotCommands {
  const commands = new Map<string, string>();
  for (const definition of definitions) {
    const [, name, command] = /^\s*([^=,]*[^=,\s])\s*=\s*(\S.*)$/s.exec(definition) ?? [];
    if (!name || !command) refuse("usage", `--bot takes NAME=COMMAND, not ${quote(definition)}`);
    if (commands.has(name)) refuse("usage", `--bot defines ${quote(name)} twice`);
    commands.set(checkName(name), command);
  }
  return { commands, timeoutSeconds };
}

/** Starts each program once, when it is first seated, and leaves none running. */
export class BotPool {
  readonly #running = new Map<string, BotProcess>();
  readonly #killAll = (): void => {
    for (const program of this.#running.values()) program.kill();
  };

  constructor(readonly bots: BotCommands) {}

  readonly externalBot = (name: string): ExternalBot => {
    const command = this.bots.commands.get(name);
    if (command === undefined) {
      return refuse(
        "usage",
        `bot ${quote(name)} is a program, and a log never runs one; give --bot ${name}=COMMAND`,
      );
    }
    if (this.#running.size === 0) process.on("exit", this.#killAll);
    const program = this.#running.get(name) ?? new BotProcess(name, command, this.bots.timeoutSeconds);
    this.#running.set(name, program);
    return (turn) => program.ask(turn);
  };

  async close(): Promise<void> {
    await Promise.all([...this.#running.values()].map((program) => program.close()));
    process.off("exit", this.#killAll);
  }
}
