// Learns games for phones, which then need only fetch the weights.
import { setTimeout as delay } from "node:timers/promises";
import { parseJson } from "@dicelog/engine/basics";
import { field } from "@dicelog/engine/game";
import type { Context } from "hono";
import * as t from "io-ts";
import type { Limits } from "../limits.js";
import type { PluginThreads } from "../referee/plugin-threads.js";
import { reject, rejectRefusal } from "../rejection.js";

const LessonRequest = t.exact(
  t.type({
    game: field.text,
    seats: field.count,
    options: t.record(t.string, t.union([t.string, t.number])),
    goal: t.union([t.literal("win"), t.literal("points")]),
  }),
);

/** Others are in the cache on disk. */
const MOST_KEPT = 32;
/** A lesson that is stored already comes within this time. */
const PATIENCE_MS = 1000;

interface Learning {
  share: number;
  readonly bytes: Promise<Uint8Array | undefined>;
}

export class Lessons {
  readonly #known = new Map<string, Learning>();
  #underWay = 0;

  constructor(
    readonly threads: PluginThreads,
    readonly limits: Limits,
  ) {}

  forget(): void {
    this.#known.clear();
  }

  /** Gives the weights, or 202 with the share that has been learned. */
  async answer(context: Context): Promise<Response> {
    const text = context.req.query("lesson") ?? "";
    const lesson = parseJson(text);
    if (!LessonRequest.is(lesson)) reject(400, "a lesson is named by its game, seats, options and goal");
    const learning = this.#known.get(text) ?? this.#begin(text, lesson);
    const later = delay(PATIENCE_MS, undefined, { ref: false });
    const bytes = await Promise.race([learning?.bytes ?? later, later]).catch((error) => {
      this.#known.delete(text);
      return rejectRefusal(400, error);
    });
    if (!bytes) return context.text(`${learning?.share ?? 0}`, 202);
    return context.body(new Uint8Array(bytes), 200, { "Content-Type": "application/octet-stream" });
  }

  #begin(text: string, lesson: t.TypeOf<typeof LessonRequest>): Learning | undefined {
    if (this.#underWay >= this.limits.lessonsUnderWay) return undefined;
    if (this.#known.size >= MOST_KEPT) this.forget();
    this.#underWay++;
    const job = this.threads.run(lesson.game, { lesson }, (share) => Object.assign(learning, { share }));
    const learning = { share: 0, bytes: job.then(({ learned }) => learned).finally(() => this.#underWay--) };
    this.#known.set(text, learning);
    return learning;
  }
}
