import { Count, type EventsOf, Faces, field, type TurnEvent } from "@dicelog/engine/game";

export const yahtzeeEventFields = {
  Rolled: { player: Count, kept: Faces, dice: Faces },
  Scored: { player: Count, box: field.text, points: Count, total: Count },
  BonusEarned: {
    player: Count,
    bonus: field.oneOf("upper", "yahtzee"),
    points: Count,
    total: Count,
  },
} as const;

export type YahtzeeEvent = TurnEvent | EventsOf<typeof yahtzeeEventFields>;
