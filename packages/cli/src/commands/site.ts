import { refuse } from "@dicelog/engine/basics";
import { bundleOf, readSite, writeSite } from "@dicelog/node";
import { pluginsInUse } from "../catalog.js";
import { Subcommand } from "../flags.js";
import { note } from "../terminal/output.js";
import { siteFolder } from "./serve.js";

async function site(folder: string): Promise<void> {
  if (folder === "") refuse("usage", "site needs the name of a folder");
  const plugins = pluginsInUse();
  await writeSite(readSite(siteFolder(), plugins && (await bundleOf(plugins, "browser"))), folder);
  note(`Wrote the app to ${folder}. Put that folder on any web host.`);
}

export const command = new Subcommand()
  .description("write the app as static files, for any web host")
  .argument("<folder>", "made if need be; an earlier copy of the app there is updated")
  .examples("site public/dice")
  .action(site);
