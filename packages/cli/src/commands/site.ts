import { copySite } from "@dicelog/node";
import type { Command } from "commander";
import { refuseUsage } from "../exit.js";
import { withExamples } from "../flags.js";
import { note } from "../terminal/output.js";
import { siteFolder } from "./serve.js";

async function site(folder: string): Promise<void> {
  if (folder === "") refuseUsage("site needs the name of a folder");
  await copySite(siteFolder(), folder);
  note(`Wrote the app to ${folder}. Put that folder on any web host.`);
}

export function addSite(program: Command): void {
  const command = program
    .command("site")
    .description("write the app as static files, for any web host")
    .argument("<folder>", "made if need be; an earlier copy of the app there is updated")
    .action(site);
  withExamples(command, "site public/dice");
}
