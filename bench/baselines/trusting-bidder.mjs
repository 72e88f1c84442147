// An outside bot for Liar's Dice with wild ones. It plays as bot:odds does, but takes the last bidder to hold one of the face that she named.
import { createInterface } from "node:readline";

/** @type {(wanted: number, dice: number, chance: number) => number} */
function atLeast(wanted, dice, chance) {
  let [total, exactly] = [0, (1 - chance) ** dice];
  for (let found = 0; found <= dice; found++) {
    if (found >= wanted) total += exactly;
    exactly *= ((dice - found) / (found + 1)) * (chance / (1 - chance));
  }
  return total;
}

for await (const line of createInterface({ input: process.stdin })) {
  /** @type {{ seat: number, moves: string[], position: { players: { cup: number[], bids: number[] }[] } }} */
  const { seat, moves, position } = JSON.parse(line);
  const own = position.players[seat]?.cup ?? [];
  const unseen = position.players.flatMap(({ cup }) => cup).length - own.length;
  const last = Math.max(0, ...position.players.flatMap(({ bids }) => bids));
  const holds = (/** @type {number} */ bid) => {
    const face = bid % 10;
    const trusted = Number(face === last % 10);
    const held = own.filter((die) => die === face || die === 1).length + trusted;
    return atLeast(Math.floor(bid / 10) - held, unseen - trusted, face === 1 ? 1 / 6 : 1 / 3);
  };
  let best = { move: "call", chance: last > 0 ? 1 - holds(last) : -1 };
  for (const move of moves.filter((one) => one !== "call")) {
    const chance = holds(Number(move.replace(/\D/g, "")));
    if (chance > best.chance + 1e-9) best = { move, chance };
  }
  console.log(JSON.stringify({ move: best.move }));
}
