import { getOrCreate, quote, refuse } from "@dicelog/engine/basics";
import { checkName } from "@dicelog/engine/game";
import type { ExternalBot } from "@dicelog/solver";
import { BotProcess, type Patience } from "./bot-process.js";
import type { Command } from "./shell.js";

export interface BotCommands extends Patience {
  readonly commands: ReadonlyMap<string, Command>;
}

/** Reads definitions of the form `NAME=COMMAND`. */
export function parseBotCommands(definitions: readonly string[]): BotCommands["commands"] {
  const commands = new Map<string, string>();
  for (const definition of definitions) {
    const [, name, command] = /^\s*([^=,]*[^=,\s])\s*=\s*(\S.*)$/s.exec(definition) ?? [];
    if (!name || !command) refuse("usage", `--bot takes NAME=COMMAND, not ${quote(definition)}`);
    if (commands.has(name)) refuse("usage", `--bot defines ${quote(name)} twice`);
    commands.set(checkName(name), command);
  }
  return commands;
}

/** Starts each program once, when it is first seated, and leaves none running. */
export class BotPool {
  readonly #running = new Map<string, BotProcess>();
  #isClosed = false;
  readonly #killAll = (): void => {
    for (const program of this.#running.values()) program.kill();
  };

  /** If it is lazy, a program starts only when it is first asked, so that a hundred do not all start at once. */
  constructor(
    readonly bots: BotCommands,
    readonly isLazy = false,
  ) {}

  readonly externalBot = (name: string): ExternalBot => {
    const command = this.bots.commands.get(name);
    if (command === undefined) {
      return refuse(
        "usage",
        `bot ${quote(name)} is a program, and a log never runs one; give --bot ${name}=COMMAND`,
      );
    }
    const start = (): BotProcess => new BotProcess(name, command, this.bots);
    process.off("exit", this.#killAll).on("exit", this.#killAll);
    if (!this.isLazy) getOrCreate(this.#running, name, start);
    return async (turn) => {
      // A game may still be under way as the pool closes, and nothing would stop a program that it started then.
      if (this.#isClosed) refuse("bot", `bot ${quote(name)} was stopped`);
      return getOrCreate(this.#running, name, start).ask(turn);
    };
  };

  /** Stops a program, so that it starts afresh when it is next asked. */
  async drop(name: string): Promise<BotProcess | undefined> {
    const program = this.#running.get(name);
    program?.kill();
    await program?.close();
    this.#running.delete(name);
    return program;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running.values()].map((program) => program.close()));
    process.off("exit", this.#killAll);
  }
}
