import { classroomGame, scorecardGame, type YahtzeeGame } from "./game.js";
import { YACHT, YAHTZEE, YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE, YATZY } from "./rules.js";

export const yahtzeeGames: readonly YahtzeeGame[] = [
  ...[YAHTZEE, YATZY, YACHT].map(scorecardGame),
  ...[YAHTZEE_CHANCE, YAHTZEE_FULL_HOUSE].map(classroomGame),
];
