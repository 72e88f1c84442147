import type { ChildProcess, SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** child_process is slow to load, and few commands need it. */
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
  | string
  | {
      readonly program: string;
      readonly args: readonly string[];
      readonly cwd: string;
      /** Whether dicelog picked the program, such as Python, to run a bot's file. */
      readonly isInterpreter: boolean;
    };

/** A shell script that keeps the last line it is sent, which lists process groups, and ends those groups when its input closes. */
const REAPER = 'while read -r line; do groups=$line; done; [ -z "$groups" ] || kill -9 $groups';

const running = new Set<number>();
let reaper: ChildProcess | undefined;

/** A signal may end dicelog before any of its code can run. The reaper then sees its input close, and ends the bots. */
function startReaper(): ChildProcess {
  const child = childProcesses()
    .spawn("/bin/sh", ["-c", REAPER], { detached: true, stdio: ["pipe", "ignore", "ignore"] })
    .on("error", () => {});
  child.unref();
  child.stdin?.on("error", () => {});
  return child;
}

function tellReaper(): void {
  if (process.platform === "win32") return;
  reaper ??= startReaper();
  reaper.stdin?.write(`${[...running].map((pid) => `-${pid}`).join(" ")}\n`);
}

/** Starts a command so that `killCommand` can end all of it. A line's standard error is ours, and a program's is piped. */
export function startCommand(command: Command): ChildProcess {
  const child = spawnCommand(command);
  if (child.pid !== undefined) running.add(child.pid);
  tellReaper();
  return child;
}

function spawnCommand(command: Command): ChildProcess {
  const { spawn } = childProcesses();
  if (typeof command !== "string")
    return spawn(command.program, command.args, { cwd: command.cwd, detached: process.platform !== "win32" });
  const stdio: SpawnOptions["stdio"] = ["pipe", "pipe", "inherit"];
  // With a process group of its own, one signal ends the shell and all that it started.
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
    // The process has already gone.
  }
  running.delete(child.pid ?? 0);
  tellReaper();
}
