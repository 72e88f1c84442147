export { Avatar, type Seated, seated } from "./avatar.js";
export { Dice, Face, RollsLeft } from "./dice.js";
export { FindingsPage } from "./findings/findings-page.js";
export { Icon, IconButton, type IconName } from "./icon.js";
export { Review } from "./review/review.js";
export { hasCard, Scoreboard } from "./scoreboard.js";
export { useKeys } from "./use-keys.js";
export { readable } from "./words.js";
