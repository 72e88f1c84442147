import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { cacheFolder } from "./tables.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = join(root, "dist/cli/dicelog.js");

export const has = (program) => spawnSync("sh", ["-c", `command -v ${program}`]).status === 0;

const words = (args) => (typeof args === "string" ? args.split(" ") : args);

/** Follows a running process, so that a test waits for what it says and never for the clock. */
export function follow(child) {
  const seen = { stdout: "", stderr: "" };
  const closed = once(child, "close").then(([status, signal]) => ({ status, signal, ...seen }));
  let read = 0;
  let wake = () => {};
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      seen[stream] += text;
      wake();
    });
  }
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    child,
    closed,
    async waitFor(text) {
      while (!seen.stdout.includes(text, read)) {
        const ended = await Promise.race([
          closed,
          new Promise((resolve) => {
            wake = resolve;
          }),
        ]);
        if (ended && !seen.stdout.includes(text, read))
          throw new Error(`it ended before "${text}": ${JSON.stringify(ended)}`);
      }
      read = seen.stdout.indexOf(text, read) + text.length;
    },
  };
}

/** A fresh folder to run the built command in, with its own history of games. */
export function desk(variables = {}) {
  const cwd = mkdtempSync(join(process.env.DICELOG_SCRATCH, "desk-"));
  const env = { ...process.env, XDG_DATA_HOME: join(cwd, "data"), XDG_CACHE_HOME: cacheFolder, ...variables };
  const options = { cwd, env, encoding: "utf8", maxBuffer: 1 << 28, timeout: 600_000 };
  const run = (args, input = "") =>
    spawnSync(process.execPath, [command, ...words(args)], { ...options, input });
  return {
    cwd,
    env,
    run,
    json(args, input) {
      const { status, stdout, stderr } = run([...words(args), "--json"], input);
      if (status !== 0) throw new Error(`status ${status}: ${stderr}`);
      return JSON.parse(stdout);
    },
    shell: (line) =>
      spawnSync("sh", ["-c", `dicelog() { "${process.execPath}" "${command}" "$@"; }; ${line}`], options),
    start: (args) => follow(spawn(process.execPath, [command, ...words(args)], { cwd, env })),
    path: (name) => join(cwd, name),
    read: (name) => readFileSync(join(cwd, name), "utf8"),
    write: (name, content) => writeFileSync(join(cwd, name), content),
    events: (name) =>
      readFileSync(join(cwd, name), "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

/** The same text, as editors and shells really save it. */
export const savedForms = {
  "a byte-order mark": (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "no last newline": (text) => text.trimEnd(),
  "blank lines": (text) => `\n${text.replaceAll("\n", "\n  \n")}`,
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
