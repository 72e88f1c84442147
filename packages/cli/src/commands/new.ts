import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { quote, refuse } from "@dicelog/engine/basics";
import { filesIn, makeFolders, onFile } from "@dicelog/node";
import { catalog } from "../catalog.js";
import { commandWith, pathWord } from "../command-line.js";
import { Subcommand } from "../flags.js";
import { write } from "../terminal/standard-output.js";

/** The example that is copied, whose name stands wherever the new one is to. */
const STARTER = "tightrope";

async function create(folder: string): Promise<void> {
  const name = basename(resolve(folder));
  if (folder === "" || !/^[a-z\d][a-z\d-]{0,63}$/.test(name))
    refuse(
      "usage",
      `a game's name is lower-case letters, digits and dashes, such as my-game, not ${quote(folder && name)}`,
    );
  if (catalog().some((game) => game.name === name))
    refuse("usage", `there is already a game called ${quote(name)}`);
  const source = fileURLToPath(new URL(`../../examples/${STARTER}`, import.meta.url));
  onFile(folder, "write the game there", () => {
    if (existsSync(folder) && readdirSync(folder).length > 0)
      throw new Error("it is not empty; pick another name");
    for (const file of filesIn(source, "")) {
      const path = join(folder, relative(source, file).replace(STARTER, name));
      makeFolders(dirname(path));
      writeFileSync(path, readFileSync(file, "utf8").replaceAll(STARTER, name), { flag: "wx" });
    }
  });
  const file = pathWord(join(folder, `${name}.mjs`));
  const steps = [
    `play ${name}`,
    `run ${pathWord(join(folder, "fixtures"))}`,
    `check ${name}`,
    "serve --host 0.0.0.0",
  ];
  const lines = steps.map((step) => `  ${commandWith(step)} --plugin ${file}`);
  await write(
    `Wrote the game to ${file}. Play it, test it, and put it on friends' phones:\n\n${lines.join("\n")}\n`,
  );
}

export const command = new Subcommand()
  .description("start a game of your own, in a new folder")
  .argument("<name>", "the game's name, and its folder's")
  .examples("new my-game")
  .action(create);
