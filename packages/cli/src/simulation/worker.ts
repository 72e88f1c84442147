import { type Batch, type BatchResult, playBatch, seatPlan } from "@dicelog/arena";
import { Piscina } from "piscina";
import { gameNamed, plugIn } from "../catalog.js";
import type { WorkerData } from "./pool.js";

const { plan, plugins, store, effort }: WorkerData = Piscina.workerData;
await plugIn(plugins);
const game = gameNamed(plan.game);
const bots = await seatPlan(game, plan, { solving: { store, effort } });

export default (batch: Batch): Promise<BatchResult> => playBatch(game, plan, bots, batch);
