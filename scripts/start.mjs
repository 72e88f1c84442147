import "./prepare.mjs";

// npm moves to the package's root, but paths on the command line are the caller's.
process.chdir(process.env.INIT_CWD ?? ".");

const [first = "--"] = process.argv.slice(2);
const namesNoCommand = first.startsWith("-") && !/^(-h|--help|-V|--version|--plugin.*)$/.test(first);
if (namesNoCommand) process.argv.splice(2, 0, "play", "pig");

await import(new URL("../dist/cli/dicelog.js", import.meta.url).href);
