import { distinct, MAX_PLAYERS, range, refuse, unlessRefused } from "@dicelog/engine/basics";
import { hasOwnSolver, nearestSeats, parseOptions } from "@dicelog/engine/game";
import { bundleOf, readSite, type Site, writeSite } from "@dicelog/node";
import { defaultGoalOf, lessonBytes, lessonOf, needsSolver, valuationFor } from "@dicelog/solver";
import { catalog, pluginsInUse } from "../catalog.js";
import { Subcommand, wholeNumber } from "../flags.js";
import { siteFolder, solving } from "../solving.js";
import { note } from "../terminal/output.js";

const USUAL_PLAYERS = 2;

/** The lessons of each game that is too big to solve, at its usual options, so that no phone has to learn them. */
async function lessonFiles(mostPlayers: number): Promise<Site> {
  const files = new Map<string, Buffer>();
  for (const game of catalog().filter(
    (one) => needsSolver(one, "optimal") && !hasOwnSolver(one) && !one.secrets,
  )) {
    // A built-in game's lessons for a few players come with the app.
    const counts = game.isBuiltIn && mostPlayers <= USUAL_PLAYERS ? [] : range(mostPlayers);
    for (const seats of distinct(counts.map((below) => nearestSeats(game, below + 1)))) {
      const [setup, goal] = [{ seats, options: parseOptions(game, {}) }, defaultGoalOf(game, seats)];
      if ((await unlessRefused(valuationFor(game, setup, solving)))?.method !== "learned") continue;
      const { file } = await lessonOf(game, setup, goal);
      files.set(`learned/${file}`, Buffer.from(await lessonBytes(game, setup, goal, solving)));
    }
  }
  return files;
}

async function site(folder: string, { players }: { readonly players: number }): Promise<void> {
  if (folder === "") refuse("usage", "site needs the name of a folder");
  const plugins = pluginsInUse();
  const app = readSite(siteFolder(), plugins && (await bundleOf(plugins, "browser")));
  await writeSite(new Map([...app, ...(await lessonFiles(players))]), folder);
  note(`Wrote the app to ${folder}. Put that folder on any web host.`);
}

export const command = new Subcommand()
  .description("write the app as static files, for any web host")
  .argument("<folder>", "made if need be; an earlier copy of the app there is updated")
  .addOption(
    wholeNumber("--players <n>", "learn each big game for up to this many", 1, MAX_PLAYERS).default(
      USUAL_PLAYERS,
    ),
  )
  .examples("site public/dice")
  .action(site);
