import type { PresentedGame } from "@dicelog/engine";
import { pigGames } from "@dicelog/pig";
import { yahtzeeGames } from "@dicelog/yahtzee";

export const games: readonly PresentedGame[] = [...pigGames, ...yahtzeeGames];
