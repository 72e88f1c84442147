import { formatLog, replayLog, startGame, unwrap } from "dicelog";

let game = unwrap(startGame("pig", { players: ["Ann", "Bob"], options: { target: 10 } }));
game = unwrap(game.roll([6, 5]));
console.log(game.moves, unwrap(await game.advise()).moves[0]);

game = unwrap(game.move("pass"));
console.log(game.events.at(-1));

const again = unwrap(replayLog(formatLog(game.events)));
console.log(again.scores, unwrap(await again.review()).players[0]?.cost);
