import { type PigGame, pigGame } from "./game.js";
import { BIG_PIG, PIG, PIG_ONE_DIE } from "./rules.js";

export const pigGames: readonly PigGame[] = [PIG, PIG_ONE_DIE, BIG_PIG].map(pigGame);
