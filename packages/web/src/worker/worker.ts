import { expose } from "comlink";
import { plugIn } from "../catalog.js";
import { botMove, counsel, hint, rehearse, remark, verdict, warmUp, why } from "./coaching.js";
import { readLogFile } from "./log-file.js";
import { exercises, records, review } from "./reviews.js";
import { reportTo } from "./solving.js";

const api = {
  plugIn,
  reportTo,
  botMove,
  hint,
  counsel,
  warmUp,
  rehearse,
  remark,
  verdict,
  why,
  review,
  exercises,
  records,
  readLogFile,
};

export type WorkerApi = typeof api;

expose(api);
