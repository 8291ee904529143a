// The installed app, with a host that fails, hangs and redeploys.

import { expect, test } from "./support/fixtures.js";
import { host } from "./support/host.js";
import { puzzleNamed } from "./support/programs.js";
import { buildSite } from "./support/sites.js";
import { install } from "./support/visits.js";

const TROUBLES = {
  "answers 502": (response) => response.writeHead(502).end("Bad gateway"),
  "never answers": () => {},
  "stops halfway": (response) => response.writeHead(200, { "content-type": "text/html" }).write("<!doctype html>"),
};

const { puzzle } = puzzleNamed("medium-000321");

/** An owner's site, whose styles and news differ from one `deploy` to the next. */
function deployed(deploy, files = {}) {
  return buildSite({
    args: ["--catalog", "1", "--numbers", "1"],
    files: {
      "content/puzzles/club.txt": puzzle,
      "content/news/seen.md": `# News ${deploy}`,
      "content/news/flaky.md": `# Flaky ${deploy}`,
      "content/news/unseen.md": "# Unseen",
      "templates/styles/site/own.css": `h1 { order: ${deploy} }`,
      "static/assets/rules.txt": "Rules",
      ...files,
    },
  });
}

const isKept = (page, address) => page.evaluate(async (address) => Boolean(await caches.match(address)), address);

test("a page falls back on its copy or its stand-in, whatever ails the host", async ({ page, context }) => {
  let troubleOf = () => undefined;
  const intercept = (request, response) => {
    const trouble = troubleOf(request.url);
    trouble?.(response);
    return Boolean(trouble);
  };
  const server = await host({ "/s/": deployed(1) }, { intercept });
  const root = `${server.origin}/s/`;
  await install(page, root);
  await page.goto(`${root}news/seen.html`);
  await expect.poll(() => isKept(page, `${root}news/seen`)).toBe(true);

  for (const trouble of Object.values(TROUBLES)) {
    const asked = [];
    troubleOf = (url) => asked.push(url) && trouble;
    const [numbered, own] = [await context.newPage(), await context.newPage()];
    await Promise.all([
      numbered.goto(`${root}puzzles/hard/000001.html`),
      own.goto(`${root}collections/club/1.html`),
      page.goto(`${root}news/seen.html`),
    ]);
    await expect(numbered.locator(".game")).toHaveAttribute("data-game", "hard-000001");
    await expect(own).toHaveURL(`${root}custom.html#${puzzle}`);
    await expect(page.locator("h1")).toHaveText("News 1");
    expect(asked, "the stand-in does not wait for the host again").not.toContain("/s/generator.html");
    await Promise.all([numbered.close(), own.close()]);
  }

  troubleOf = () => TROUBLES["answers 502"];
  await page.goto(`${root}news/unseen.html`);
  await expect(page.getByText("it needs a connection")).toBeInViewport();
  troubleOf = () => undefined;
  await page.getByRole("link", { name: "Try it again" }).click();
  await expect(page).toHaveURL(`${root}news/unseen.html`);
  await page.goto(`${root}offline.html`);
  await expect(page.getByText("it needs a connection")).toBeHidden();
  await server.close();
});

test("what was seen outlasts deploys, with its styles, unless the site has dropped it", async ({ page }) => {
  const mounts = { "/": deployed(1, { "content/news/dropped.md": "# Dropped" }) };
  let isFlaky = false;
  const server = await host(mounts, { intercept: ({ url }, response) => isFlaky && url.includes("flaky") && response.writeHead(503).end() });
  const root = `${server.origin}/`;
  await install(page, root);
  for (const file of ["assets/rules.txt", "news/dropped.html", "news/flaky.html", "news/seen.html"]) {
    await page.goto(root + file);
    await expect.poll(() => isKept(page, root + file.replace(".html", ""))).toBe(true);
  }

  isFlaky = true;
  for (const deploy of [2, 3]) {
    mounts["/"] = deployed(deploy);
    await page.evaluate(async () => {
      const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
      await (await navigator.serviceWorker.ready).update();
      await changed;
    });
  }
  await server.close();

  for (const [name, heading, order] of [
    ["seen", "News 3", "3"],
    ["flaky", "Flaky 1", "1"],
  ]) {
    await page.goto(`${root}news/${name}.html`);
    await expect(page.locator("h1")).toHaveText(heading);
    await expect(page.locator("h1")).toHaveCSS("order", order);
  }
  await page.goto(`${root}assets/rules.txt`);
  await expect(page.locator("body")).toHaveText("Rules");
  await page.goto(`${root}news/dropped.html`);
  await expect(page).toHaveURL(`${root}offline.html?wanted=news%2Fdropped.html#no-connection`);
});
