import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { accessibilityFaults, device } from "../support/browser.js";
import { always, withClass } from "../support/class.js";
import { desk } from "../support/cli.js";

async function open(place, line, settings) {
  const json = place.json(`${line} --seed 1 --out page.html`);
  const address = pathToFileURL(place.path("page.html")).href;
  const page = await (await device(address, settings)).newPage();
  await page.goto(address);
  await page.locator(".bars").first().waitFor();
  const overflow = (selector) =>
    page
      .locator(selector)
      .last()
      .evaluate((one) => one.scrollWidth - one.clientWidth);
  return { page, json, overflow, texts: (selector) => page.locator(selector).allTextContents() };
}

it("draws studies side by side, to scale and with their numbers, and fits 320 px", async () => {
  const { page, json, texts, overflow } = await open(desk(), "study pig --vary target=10,30 --games 200", {
    colorScheme: "dark",
  });
  const fair = page.locator(".question").first();
  const bars = await fair
    .locator("rect")
    .evaluateAll((all) => all.map((bar) => bar.getBoundingClientRect().toJSON()));
  const shares = json.studies.flatMap(({ seats }) => seats.map(({ share }) => share));
  expect(bars.map(({ width }) => width / bars[0].width)).toEqual(
    shares.map((share) => expect.closeTo(share / shares[0], 1)),
  );
  expect(bars[2].top).toBe(bars[0].top);
  expect(await fair.locator("tbody td").allTextContents()).toEqual(
    shares.flatMap((share) => [`${(100 * share).toFixed(1)}%`, "exact"]),
  );
  expect((await texts(".heat td")).map(Number)).toEqual(json.studies.flatMap(({ map }) => map.cells.flat()));
  const charts = await page.locator(".bars, .histogram").count();
  expect([
    await page.locator("table.numbers").count(),
    await page.locator(".axis-title.across").count(),
  ]).toEqual([charts, charts]);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const summary of await page.locator("summary").all()) await summary.click();
  expect([await overflow("html"), await accessibilityFaults(page)]).toEqual([0, []]);
});

it("shows 30 bots' cross table whole, on a projector and in print, with names as text", async () => {
  const hostile = "<img src=x onerror=alert(1)>";
  const place = withClass(desk(), { [hostile]: always("<\\/script>"), timid: always("pass") });
  const players = Array.from({ length: 28 }, (_, index) => `bot:hold-at-${4 + index}`).join();
  const { page, json, texts, overflow } = await open(
    place,
    `tournament pig class --target 30 --games 2 --players ${players}`,
    { viewport: { width: 1024, height: 768 } },
  );
  expect(await texts(".heat tbody th")).toEqual(
    json.standings.map(({ name }, index) => `${index + 1}. ${name}`),
  );
  const [{ wins, games }] = json.pairs;
  expect((await texts(".heat td")).slice(0, 2)).toEqual(["–", `${Math.round((100 * wins[0]) / games)}`]);
  expect([await texts("h3"), await overflow(".scrolls:has(.heat)"), await accessibilityFaults(page)]).toEqual(
    [[hostile], 0, []],
  );
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await overflow("html")).toBe(0);
  await page.setViewportSize({ width: 720, height: 1000 });
  await page.emulateMedia({ media: "print" });
  expect(await overflow(".scrolls:has(.heat)")).toBe(0);
});
