// Just enough of Firefox's Marionette and of WebDriver to open a page and run a script in it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import { desk } from "./cli.js";

const PATIENT = { timeout: 90_000, interval: 200 };

function launch({ cwd, env }, program, args) {
  const child = spawn(program, args, {
    env: { ...env, HOME: cwd, XDG_CACHE_HOME: cwd },
    stdio: "ignore",
    detached: true,
  });
  onTestFinished(async () => {
    if (child.exitCode !== null) return;
    process.kill(-child.pid, "SIGTERM");
    await once(child, "exit");
  });
}

/** Gives `open(address)` and `run(function, ...args)`, which awaits the function in the page. */
function driver(command, navigate, execute) {
  return {
    open: (url) => command(navigate, { url }),
    async run(script, ...args) {
      const body = `const done = arguments[arguments.length - 1];
        (${script})(...[...arguments].slice(0, -1)).then((answer) => done({ answer }), (error) => done({ failure: String(error) }));`;
      const { answer, failure } = await command(execute, { script: body, args });
      if (failure) throw new Error(failure);
      return answer;
    },
  };
}

export async function firefox() {
  const place = desk();
  place.write("user.js", 'user_pref("marionette.port", 0);\n');
  launch(place, "firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", place.cwd]);
  const portFile = place.path("MarionetteActivePort");
  await expect
    .poll(() => existsSync(portFile) && Number(readFileSync(portFile, "utf8")), PATIENT)
    .toBeTruthy();
  const socket = connect(Number(readFileSync(portFile, "utf8")), "127.0.0.1").on("error", () => {});
  onTestFinished(() => void socket.destroy());
  let unread = Buffer.alloc(0);
  async function message() {
    for (;;) {
      const [head = "", length] = /^(\d+):/.exec(unread.toString("latin1", 0, 12)) ?? [];
      const end = head.length + Number(length);
      if (unread.length >= end) {
        const text = unread.toString("utf8", head.length, end);
        unread = unread.subarray(end);
        return JSON.parse(text);
      }
      unread = Buffer.concat([unread, ...(await once(socket, "data"))]);
    }
  }
  async function command(name, parameters) {
    const text = JSON.stringify([0, 1, name, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await message();
    if (error) throw new Error(error.message);
    return result.value;
  }
  await message();
  await command("WebDriver:NewSession", { timeouts: { script: 120_000 } });
  return driver(command, "WebDriver:Navigate", "WebDriver:ExecuteAsyncScript");
}

export async function webkit() {
  const spare = createServer().listen(0, "127.0.0.1");
  await once(spare, "listening");
  const { port } = spare.address();
  await once(spare.close(), "close");
  launch(desk(), "xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  async function post(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  }
  await expect.poll(async () => (await fetch(`http://127.0.0.1:${port}/status`)).ok, PATIENT).toBe(true);
  const { sessionId } = await post("", { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });
  return driver((path, body) => post(`/${sessionId}/${path}`, body), "url", "execute/async");
}

/** Runs in the page. Each step is a selector and a pattern: it waits for such an element, and clicks it if it can be. */
export async function walk(steps) {
  let text = "";
  for (const [selector, pattern, typed] of steps) {
    const fits = (one) =>
      RegExp(pattern).test(one.getAttribute("aria-label") ?? one.textContent) &&
      one.getAttribute("aria-disabled") !== "true";
    const find = () => [...document.querySelectorAll(selector)].find(fits);
    for (let tries = 0; !find(); tries++) {
      if (tries > 2000) throw new Error(`no ${selector} matches ${pattern} in: ${document.body.textContent}`);
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
    const found = find();
    text = found.textContent;
    if (typed) Object.assign(found, { value: typed }).dispatchEvent(new Event("input", { bubbles: true }));
    else if (found.matches("a, button")) found.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  return text;
}
