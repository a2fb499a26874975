// Every figure through every way of using it, at three sizes, and at its defaults on a slow CPU.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../../tests/support/server.js";
import { Bench, FRAME_RATE } from "../support.js";

/** Parameters whose growth costs time, and whether that is towards their smallest value. */
const SIZES = { particles: false, landmarks: false, beams: false, dimensions: false, cells: false, cell: true };

/** Where it takes more than those to give a figure its most work. */
const EIGHT_DOORS = "length=100&doors=5,15,30,45,55,70,85,95&sigma=5";
const HEAVIEST = {
  "best-gaussian": `${EIGHT_DOORS}&divergence=reverse`,
  "grid-error": `${EIGHT_DOORS}&cell=0.005`,
  "lost-hypothesis": "mass=1e-5&particles=1e6&experiment=resampling&per-door=200&rounds=1000",
};

const FIGURES = readdirSync(join(DIST, "embed")).map((file) => file.replace(".html", ""));
const REFERENCE = readFileSync(join(DIST, "../docs/figures.md"), "utf8");

/** Queries for the default, ten times that and the largest settings, from the generated reference. */
function sizes(figure) {
  const section = REFERENCE.split(`## \`${figure}\``)[1].split("\n## ")[0];
  const rows = [...section.matchAll(/^\| `([\w-]+)` \| `([\d.]+)` \| .*?from ([\d.,]+) to ([\d.,]+)/gm)].filter(
    (row) => row[1] in SIZES,
  );
  const query = (factor) =>
    rows.map(([, name, ...numbers]) => {
      const [usual, min, max] = numbers.map((text) => Number(text.replaceAll(",", "")));
      return `${name}=${SIZES[name] ? Math.max(min, usual / factor) : Math.min(max, (usual || 1) * factor)}`;
    });
  const scaled = rows.length > 0 && { "10×": query(10).join("&"), largest: query(Infinity).join("&") };
  return { default: "", ...scaled, ...(figure in HEAVIEST && { largest: HEAVIEST[figure] }) };
}

async function exercise(bench) {
  const moves = [];
  await bench.element.evaluate((element) =>
    element.shadowRoot.querySelectorAll("details").forEach((fold) => (fold.open = true)),
  );
  const start = await bench.element.evaluate((element) => element.params);
  const calls = [];
  if (await bench.element.getByRole("button", { name: "Play", exact: true }).count()) {
    calls.push(["step", await bench.call("step", 1)]);
    moves.push(["play", await bench.play(1500)]);
    await bench.element.evaluate((element, start) => element.set(start), start);
  }
  const dragged = await bench.drag(60);
  if (dragged) moves.push(["drag", dragged]);
  for (const label of await bench.element.getByRole("slider").evaluateAll((all) => all.map((one) => one.ariaLabel))) {
    const slider = bench.element.getByRole("slider", { name: label, exact: true }).first();
    if (await slider.isVisible()) moves.push([`slider “${label}”`, await bench.slide(slider, { count: 60, reach: 6 })]);
  }
  await bench.element.evaluate((element, start) => element.set(start), start);
  const stopwatch = bench.element.getByRole("button", { name: "Time it" });
  if (await stopwatch.count()) {
    const timed = () => stopwatch.click().then(() => bench.element.getByText("Measured here").first().waitFor());
    calls.push(["timing the filters", await bench.frames(timed)]);
  }
  if ("seed" in start) calls.push(["set", await bench.call("set", { seed: start.seed + 1 })]);
  return { moves, calls };
}

export default async function measure(context) {
  const { report } = context;
  for (const figure of FIGURES.filter((id) => id.includes(process.env.FIGURE ?? ""))) {
    const runs = [["default, CPU slowed 4×", "", 4], ...Object.entries(sizes(figure)).map((size) => [...size, 1])];
    for (const [size, query, slowdown] of runs) {
      const bench = await Bench.open(context, figure, query, { slowdown });
      const { moves, calls } = await exercise(bench);
      const worst = (key, results) => results.reduce((most, next) => (next[1][key] > most[1][key] ? next : most));
      console.log(`  ${figure}, ${size}${query && `: ${query}`}`);
      report("  link, until drawn", bench.opened.ms, "ms");
      for (const [method, { ms }] of calls) if (ms) report(`  ${method}`, ms, "ms");
      if (moves.length > 0) {
        const [move, { p95 }] = worst("p95", moves);
        report(`  worst 95th-percentile frame work: ${move}`, p95, "ms");
        const rates = moves.map(([name, { fps }]) => [name, fps]).sort((a, b) => a[1] - b[1]);
        const target = query ? {} : FRAME_RATE;
        report(`  frames a second, median of ${rates.length} controls`, rates[rates.length >> 1][1], "", target);
        report(`  frames a second, worst: ${rates[0][0]}`, rates[0][1], "", target);
      }
      if (slowdown === 1) {
        const [cause, { longestTask }] = worst("longestTask", [["link", bench.opened], ...moves, ...calls]);
        report(`  longest task over 50 ms${longestTask ? `: ${cause}` : ""}`, longestTask, "ms", { atMost: 0 });
      }
      await bench.close();
    }
  }
}
