// Measuring a figure in a real browser.

/** Runs in the page before its own scripts, and keeps watch on frames, tasks and memory. */
function instrument() {
  const watch = (globalThis.watch = { frames: [], longTasks: [], memories: [], frameRequests: 0 });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const result = await instantiate(...given);
    watch.memories.push((result.instance ?? result).exports.memory);
    return result;
  };
  new PerformanceObserver((list) => watch.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });

  // A frame's work runs from its first callback to the first task after layout and paint.
  const request = requestAnimationFrame;
  let current;
  globalThis.requestAnimationFrame = (callback) => {
    watch.frameRequests++;
    return request((time) => {
      if (current !== time) {
        current = time;
        const start = performance.now();
        scheduler.postTask(() => watch.frames.push({ time, work: performance.now() - start }), {
          priority: "user-blocking",
        });
      }
      callback(time);
    });
  };
}

/** 60 frames a second, allowing for one late frame in each. */
export const FRAME_RATE = { atLeast: 59 };

export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(share * values.length))];

/** A page with one figure on it, ready. */
export class Bench {
  static async open({ browser, site }, figure, query = "", { slowdown = 1 } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 1000 } });
    page.on("pageerror", (error) => console.error(`${figure}?${query}:`, error));
    await page.addInitScript(instrument);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await page.goto(`${site.url}embed/${figure}.html?${query}`, { waitUntil: "commit" });
    const element = page.locator("belief-lab").first();
    const opened = await element.evaluate(async (element) => {
      await customElements.whenDefined("belief-lab");
      await element.ready;
      if (element.errors.some((message) => /cannot be|no parameter/.test(message))) throw new Error(element.errors[0]);
      return { ms: performance.now(), longestTask: Math.max(0, ...globalThis.watch.longTasks) };
    });
    return Object.assign(new Bench(), { page, element, devtools, opened });
  }

  /** Frames a second, 95th-percentile frame work and the longest task over 50 ms, during `action`. */
  async frames(action) {
    await this.page.evaluate(() => Object.assign(globalThis.watch, { frames: [], longTasks: [] }));
    await action();
    const { frames, longTasks } = await this.page.evaluate(() => ({ ...globalThis.watch, memories: [] }));
    const seconds = (frames.at(-1)?.time - frames[0]?.time) / 1000;
    return {
      fps: (frames.length - 1) / seconds,
      p95: quantile(
        frames.map((frame) => frame.work),
        0.95,
      ),
      longestTask: Math.max(0, ...longTasks),
    };
  }

  /** Moves a slider once a frame, back and forth over `reach` stops below where it stands. */
  slide(slider, { count = 90, reach = 12 } = {}) {
    return this.frames(() =>
      slider.evaluate(
        async (slider, { count, reach }) => {
          const [start, step] = [Number(slider.value), Number(slider.step)];
          const direction = start - slider.min >= Math.min(reach * step, slider.max - start) ? -1 : 1;
          for (let frame = 1; frame <= count; frame++) {
            slider.value = start + direction * step * (reach - Math.abs((frame % (2 * reach)) - reach));
            slider.dispatchEvent(new Event("input", { bubbles: true }));
            await new Promise(requestAnimationFrame);
          }
          slider.value = start;
          for (const type of ["input", "change"]) slider.dispatchEvent(new Event(type, { bubbles: true }));
        },
        { count, reach },
      ),
    );
  }

  /** Drags the first handle found on any canvas once a frame. Gives nothing if there is none. */
  async drag(count = 90) {
    const found = await this.element.evaluate((element) => {
      for (const canvas of element.shadowRoot.querySelectorAll("canvas")) {
        const { left, top, width, height } = canvas.getBoundingClientRect();
        const send = (type, clientX, clientY, buttons) =>
          canvas.dispatchEvent(new PointerEvent(type, { bubbles: true, isPrimary: true, clientX, clientY, buttons }));
        for (let y = top + 10; y < top + height; y += 20) {
          for (let x = left + 10; x < left + width; x += 20) {
            send("pointermove", x, y, 0);
            if (canvas.style.cursor === "grab")
              return Boolean((globalThis.grip = (type, dx) => send(type, x + dx, y, 1)));
          }
        }
        send("pointerout", 0, 0, 0);
      }
      return false;
    });
    if (!found) return undefined;
    await this.element.evaluate((element) =>
      element.ready.then(() => new Promise((resolve) => setTimeout(resolve, 200))),
    );
    return this.frames(() =>
      this.page.evaluate(async (count) => {
        globalThis.grip("pointerdown", 0);
        for (let frame = 1; frame <= count; frame++) {
          globalThis.grip("pointermove", 50 * Math.sin(frame / 8));
          await new Promise(requestAnimationFrame);
        }
        globalThis.grip("pointermove", 0);
        globalThis.grip("pointercancel", 0);
      }, count),
    );
  }

  async play(ms = 3000) {
    await this.element.getByRole("button", { name: "Play", exact: true }).click();
    const result = await this.frames(() => this.page.waitForTimeout(ms));
    await this.element.evaluate((element) => (element.pause(), element.ready));
    return result;
  }

  /** The milliseconds until `method` of the element has resolved, and the longest task meanwhile. */
  async call(method, argument) {
    let ms;
    const { longestTask } = await this.frames(async () => {
      ms = await this.element.evaluate(
        async (element, [method, argument]) => {
          await new Promise((resolve) => setTimeout(resolve));
          const start = performance.now();
          await element[method](argument);
          const ms = performance.now() - start;
          await new Promise((resolve) => setTimeout(resolve, 20));
          return ms;
        },
        [method, argument],
      );
    });
    return { ms, longestTask };
  }

  /** WebAssembly memory, which never shrinks, plus the JavaScript heap after a collection. */
  async megabytes() {
    await this.devtools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await this.devtools.send("Runtime.getHeapUsage");
    const wasm = await this.page.evaluate(() =>
      globalThis.watch.memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0),
    );
    return (wasm + usedSize) / 1e6;
  }

  close() {
    return this.page.close();
  }
}
