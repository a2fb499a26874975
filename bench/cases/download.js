// What the lesson weighs, and how soon its first figure can be used.

import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "../../tests/support/server.js";
import { quantile } from "../support.js";

const kilobytes = (paths) =>
  [...new Set(paths)].reduce((sum, path) => sum + gzipSync(readFileSync(join(DIST, path)), { level: 9 }).length, 0) /
  1000;

export default async function measure({ browser, site, report }) {
  site.requests.length = 0;
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  for (const [path, name] of [
    ["index.html", "the lesson"],
    ["further.html", "both parts"],
  ]) {
    await page.goto(site.url + path);
    for (const figure of await page.locator("section > belief-lab").all()) {
      await figure.scrollIntoViewIfNeeded();
      await figure.evaluate((element) => element.ready);
    }
    report(`${name}, read to the end, gzipped`, kilobytes(site.requests), "kB", { atMost: 250 });
  }
  await page.close();
  report("  of which WebAssembly", kilobytes(["belief-lab.wasm"]), "kB");
  report("the single file", statSync(join(DIST, "belief-lab.html")).size / 1000, "kB", { atMost: 1000 });

  const times = [];
  for (let visit = 0; visit < 5; visit++) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Network.enable");
    await devtools.send("Network.emulateNetworkConditions", {
      offline: false,
      latency: 20,
      downloadThroughput: 10e6 / 8,
      uploadThroughput: -1,
    });
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.addInitScript(() => {
      globalThis.usable = customElements
        .whenDefined("belief-lab")
        .then(() => document.querySelector("belief-lab").ready)
        .then(() => performance.now());
    });
    await page.goto(site.url);
    times.push(await page.evaluate(() => globalThis.usable));
    await page.close();
  }
  report("first figure usable at 10 Mbit/s, CPU slowed 4×, median of 5", quantile(times, 0.5), "ms", { atMost: 1000 });
}
