import { expect, it } from "vitest";
import { BotPool } from "./bot-pool.js";

it("starts no program once it is closed, since none would ever be stopped", async () => {
  const commands = new Map([["late", `read turn; echo '{"move":"pass"}'`]]);
  const pool = new BotPool({ commands, timeoutSeconds: 60, startupSeconds: 60 }, true);
  const ask = pool.externalBot("late");
  await pool.close();
  await expect(ask({})).rejects.toMatchObject({ problem: { message: 'bot "late" was stopped' } });
});
