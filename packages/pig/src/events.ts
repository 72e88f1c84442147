import { Count, type EventsOf, Faces, turnEventFields } from "@dicelog/engine";

export const pigEventFields = {
  ...turnEventFields,
  Rolled: { player: Count, dice: Faces, points: Count },
  Passed: { player: Count, points: Count, bank: Count },
  LostTurn: { player: Count, lost: Count, bank: Count },
  LostAll: { player: Count, lost: Count, bank: Count },
} as const;

export type PigEvent = EventsOf<typeof pigEventFields>;
