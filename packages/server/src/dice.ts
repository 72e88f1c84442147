import { randomInt } from "node:crypto";
import { type Dice, FACES, range } from "@dicelog/engine";

/** Each die comes from the system's secure generator when it is needed, so there is no seed to read. */
export const secureDice: Dice = { draw: (count) => range(count).map(() => 1 + randomInt(FACES.length)) };
