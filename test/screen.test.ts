import { builtInGames } from "@dicelog/api";
import { diceStream, drawFaces, Match, seededDice } from "@dicelog/engine";
import { headerFor, parseOptions } from "@dicelog/engine/game";
import { rowsOf, Session, widthOf } from "@dicelog/runner";
import { describe, expect, it } from "vitest";
import { solving } from "./support/tables.js";

const NAMES = ["Ann", "Bartholomew", "王小明", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivo", "Jo"];

/** Plays a game with random answers, and gives what is on the screen at each prompt. */
async function screensOf(name, seats, size, dice) {
  const game = builtInGames.find((candidate) => candidate.name === name);
  const players = NAMES.slice(0, seats).map((player, seat) => ({
    name: player,
    ...(seat === 1 && { bot: "random" }),
  }));
  const origin = { source: dice === "manual" ? dice : "script" };
  const start = Match.start(game, headerFor(game, parseOptions(game, {}), players, origin));
  const stream = diceStream("1");
  const rows = [];
  const screens = [];
  let coach = null;
  const console = {
    isInteractive: true,
    size: () => size,
    show(lines) {
      rows.push(...lines.flatMap((line) => rowsOf(line, size.columns)));
      coach = lines.find(({ text }) => text.includes("Coach:"))?.text ?? coach;
    },
    async ask({ prompt }) {
      const { match } = session;
      if (screens.length === 90 || match.state.awaits === "nothing") return undefined;
      const { state, scores, seat } = match;
      screens.push({
        rows: [...rows, prompt].slice(-size.rows),
        board: game.view.board(state.context),
        awaits: state.awaits,
        scores,
        seat,
        coach,
      });
      const moves = match.legalMoves().map(game.notation.format);
      const command = ["help", "hint", "card", "nonsense", "why"][screens.length % 13];
      const answer =
        command ?? moves[screens.length % moves.length] ?? drawFaces(stream, match.diceWanted).join("");
      if (moves.includes(answer)) coach = null;
      rows.push(...(prompt + answer).match(RegExp(`.{1,${size.columns}}`, "g")));
      return answer;
    },
    echo() {},
    pause() {},
  };
  const session = await Session.seat({
    match: dice === "manual" ? start : start.with({ dice: seededDice("1") }),
    console,
    solving,
    coach: name !== "pig" || seats === 2,
  });
  await session.play();
  return screens;
}

describe.each([
  [80, 24],
  [60, 24],
  [40, 20],
])("at %i by %i", (columns, rows) => {
  it.each([
    ["yahtzee", 2, "seed"],
    ["yahtzee", 3, "manual"],
    ["yatzy", 10, "seed"],
    ["pig", 2, "seed"],
    ["pig", 10, "manual"],
  ])(
    "every prompt of %s for %i, with %s dice, has all that a player needs in view",
    async (name, seats, dice) => {
      const screens = await screensOf(name, seats, { columns, rows }, dice);
      expect(screens.length).toBeGreaterThan(20);
      for (const { rows: shown, board, awaits, scores, seat, coach } of screens) {
        const text = shown.join(" ").replace(/\s+/g, " ");
        const picture = shown.join("\n");
        expect(
          shown.filter((row) => widthOf(row) > columns),
          picture,
        ).toEqual([]);
        const open = (board.sheet ?? [])
          .filter(({ kind, cells }) => kind === "box" && cells[seat] === null)
          .map(({ label }) => label);
        const names = NAMES.slice(0, seats).map((player) => player.slice(0, 1));
        expect(
          [...open, ...names, ...(coach ? [coach.trim()] : [])].filter((word) => !text.includes(word)),
          picture,
        ).toEqual([]);
        expect(text, picture).toMatch(
          RegExp(
            `Totals:${scores.map((score) => ` \\S+ ${score}`)}|total ${scores.join(" ")}|${scores.map((score) => `${score} of 100`).join(".*?")}`,
          ),
        );
        const faces = board.dice.map(({ face }) => face).join("( \\+)? ");
        if (awaits === "move") expect(text, picture).toMatch(RegExp(`╭|${faces}`));
      }
    },
  );
});
