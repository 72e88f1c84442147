import { Count, type EventsOf, Faces, turnEventFields } from "@dicelog/engine";
import * as t from "io-ts";

export const yahtzeeEventFields = {
  ...turnEventFields,
  Rolled: { player: Count, kept: Faces, dice: Faces },
  Scored: { player: Count, box: t.string, points: Count, total: Count },
  BonusEarned: {
    player: Count,
    bonus: t.keyof({ upper: null, yahtzee: null }, "upper or yahtzee"),
    points: Count,
    total: Count,
  },
} as const;

export type YahtzeeEvent = EventsOf<typeof yahtzeeEventFields>;
