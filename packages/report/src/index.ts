export { formatPage } from "./html.js";
