import {
  FIGURES,
  coverage,
  errors,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  params,
  readouts,
  set,
  test,
} from "./support/index.js";

for (const id of FIGURES) {
  test(`${id} draws, and is accessible, in both themes and with everything unfolded`, async ({ page, embed }) => {
    const figure = await embed(id);
    expect(await errors(figure)).toEqual([]);
    expect(Math.min(...(await coverage(figure)))).toBeGreaterThan(0.003);
    await expectAccessible(page);
    for (const fold of await figure.locator("summary").all()) await fold.click();
    await figure.getByRole("button", { name: "Share" }).click();
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize({ width: 320, height: 450 });
    await expect(figure.getByRole("group", { name: "Preview" }).locator("canvas").first()).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });

  test(`${id} takes back its own parameters, and fits a 320 by 450 frame`, async ({ page, embed }) => {
    await page.setViewportSize({ width: 320, height: 450 });
    const figure = await embed(id);
    const numbers = await readouts(figure);
    expect(Object.values(numbers).every(Number.isFinite)).toBe(true);
    await set(figure, await params(figure));
    expect(await readouts(figure)).toEqual(numbers);
    await expectNoSidewaysScroll(page);
    await expect(figure.locator("canvas").first()).toBeInViewport({ ratio: 0.9 });
  });

  test(`${id} looks the same repainted in patches as painted whole`, async ({ embed }) => {
    const figure = await embed(id);
    const strayPixels = await figure.evaluate(async (element) => {
      const all = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
      const pictures = () =>
        all("canvas").map((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data);
      const stray = [0];
      for (const slider of all("[type=range]").slice(0, 5)) {
        // Without a change event the hand is still on the slider.
        for (const stops of slider.value === slider.max ? [-1, -1] : [1, 1]) {
          slider.value = Number(slider.value) + stops * slider.step;
          slider.dispatchEvent(new Event("input", { bubbles: true }));
          await element.ready;
        }
        const patched = pictures();
        for (const theme of ["dark", "auto"]) await element.set({ theme });
        const differing = (whole, index) =>
          whole.filter((alpha, at) => at % 4 === 3 && Math.abs(alpha - patched[index][at]) > 70).length;
        stray.push(...pictures().map(differing));
      }
      return stray;
    });
    // A clipped edge may be smoothed differently. Even a stray digit would be dozens of pixels.
    expect(Math.max(...strayPixels)).toBeLessThan(8);
  });

  test(`${id} shows a still and a line of help with scripts off`, async ({ browser, site }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(`${site.url}embed/${id}.html`);
    await expect(page.getByRole("img").first()).toBeVisible();
    expect(
      await page
        .getByRole("img")
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(100);
    await expect(page.locator(".why-still:visible")).toHaveText(/^Scripts are off/);
    await page.close();
  });
}
