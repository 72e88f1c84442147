export { formatPage } from "./html.js";
export { reportOf } from "./report.js";
