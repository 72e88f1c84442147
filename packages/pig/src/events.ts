import { Count, type EventsOf, Faces, type TurnEvent } from "@dicelog/engine/game";

export const pigEventFields = {
  Rolled: { player: Count, dice: Faces, points: Count },
  Passed: { player: Count, points: Count, bank: Count },
  LostTurn: { player: Count, lost: Count, bank: Count },
  LostAll: { player: Count, lost: Count, bank: Count },
} as const;

export type PigEvent = TurnEvent | EventsOf<typeof pigEventFields>;
