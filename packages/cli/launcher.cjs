#!/usr/bin/env node
// Runs the bundle with the code that V8 compiled for it during the build, which spares a third of the start-up.
// Another version of V8 rejects that code, and compiles the bundle as usual.

const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");

const filename = `${__dirname}/main.js`;
const sourceBytes = readFileSync(filename);
const compiled = `${__dirname}/main-${process.arch}-${process.versions.v8}.bytecode`;
// V8 tells one source from another only by its length, so a bundle that was edited by hand needs this check.
const cached = existsSync(compiled) ? readFileSync(compiled) : undefined;
const isCurrent = cached?.subarray(0, sourceBytes.length).equals(sourceBytes);
const script = new Script(sourceBytes.toString(), {
  filename,
  cachedData: isCurrent ? cached?.subarray(sourceBytes.length) : undefined,
});

if (process.env.DICELOG_SAVE_COMPILED_CODE)
  process.on("exit", () => writeFileSync(compiled, Buffer.concat([sourceBytes, script.createCachedData()])));

script.runInThisContext()(
  require,
  pathToFileURL(filename).href,
  (/** @type {string} */ specifier) => import(specifier),
);
