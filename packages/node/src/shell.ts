import type { ChildProcess, SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** It is slow to load, and few commands need it. */
const childProcesses = (): typeof import("node:child_process") =>
  process.getBuiltinModule("node:child_process");

/** The program that cmd would run for this command, if the command needs nothing else of cmd. */
function plainProgramIn(command: string): { file: string; rest: string } | undefined {
  const [, quoted, bare, rest = ""] = /^(?:"([^"]+)"|([^\s"]+))(\s.*)?$/.exec(command) ?? [];
  const word = quoted ?? bare;
  if (word === undefined || /[&|<>^%()]/.test(command)) return undefined;
  const folders = /[\\/]/.test(word) ? [""] : ["", ...(process.env.PATH ?? "").split(delimiter)];
  const endings = /\.\w+$/.test(word) ? [""] : [".com", ".exe", ".bat", ".cmd"];
  const file = folders
    .flatMap((folder) => endings.map((ending) => join(folder, word + ending)))
    .find((path) => existsSync(path));
  return file && /\.exe$/i.test(file) ? { file, rest } : undefined;
}

/** A line for the shell, or a program and its arguments, which no shell sees. */
export type Command =
  string | { readonly program: string; readonly args: readonly string[]; readonly cwd: string };

/** Starts a command so that `killCommand` can end all of it. A line's standard error is ours, and a program's is piped. */
export function startCommand(command: Command): ChildProcess {
  const { spawn } = childProcesses();
  if (typeof command !== "string")
    return spawn(command.program, command.args, { cwd: command.cwd, detached: process.platform !== "win32" });
  const stdio: SpawnOptions["stdio"] = ["pipe", "pipe", "inherit"];
  // Its own process group lets one signal end the shell and all that it started.
  if (process.platform !== "win32") return spawn(command, { shell: true, detached: true, stdio });
  // Windows ends a child with its parent, but not a grandchild, so the shell is left out where it can be.
  const plain = plainProgramIn(command);
  return plain
    ? spawn(plain.file, [plain.rest], { argv0: `"${plain.file}"`, windowsVerbatimArguments: true, stdio })
    : spawn(command, { shell: true, stdio });
}

export function killCommand(child: ChildProcess): void {
  try {
    if (child.pid === undefined) return;
    if (process.platform !== "win32") process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null)
      childProcesses().spawnSync("taskkill", ["/pid", `${child.pid}`, "/t", "/f"], {
        stdio: "ignore",
        windowsHide: true,
      });
    child.kill("SIGKILL");
  } catch {
    // It has already gone.
  }
}
