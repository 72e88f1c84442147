import { type Batch, type Played, playBatch, seatBots } from "@dicelog/analysis";
import { fail, orRefuse, type Result } from "@dicelog/engine";
import { Piscina } from "piscina";
import { gameNamed, plugIn } from "../catalog.js";
import type { WorkerData } from "./pool.js";

const { plan, plugins, store }: WorkerData = Piscina.workerData;
await plugIn(plugins);
const game = gameNamed(plan.game);
const externalBot = (): Result<never> => fail("bot", "a worker runs no program");
const bots = orRefuse(await seatBots(game, plan, { solving: { store }, externalBot }));

export default (batch: Batch): Promise<Played> => playBatch(game, plan, bots, batch);
