export { formatFindings, formatPage } from "./html.js";
