import { type Batch, fillSeats, type Played, playBatch } from "@dicelog/analysis";
import { games } from "@dicelog/api";
import { fail, findGame, stop } from "@dicelog/engine";
import { isLeft } from "fp-ts/lib/Either.js";
import { Piscina } from "piscina";
import type { WorkerData } from "./pool.js";

const { plan, solved }: WorkerData = Piscina.workerData;
const game = findGame(games, plan.game);
if (isLeft(game)) throw new Error(game.left.message);

const bots = await fillSeats(game.right, plan, {
  person: () => stop("input-ended"),
  tables: async (solver) => solved.get(solver.rules) ?? solver.solve(() => {}),
  externalBot: () => fail("bot", "a worker runs no program"),
});
if (isLeft(bots)) throw new Error(bots.left.message);

export default (batch: Batch): Promise<Played> => playBatch(game.right, plan, bots.right, batch);
