// The `test` that every spec uses: the shared site, and a watch on what no page may do.

import { test as base, expect } from "@playwright/test";
import { pathToFileURL } from "node:url";
import { host } from "./host.js";

export { expect };

const SUB_PATH = "/games/sudoku/";
const LOCAL = /^(file:|blob:|data:|about:|http:\/\/(127\.0\.0\.1|localhost)[:/])/;

export const test = base.extend({
  /** The shared site (a catalog of 10, pages 1 to 12): its folder, and its root from disk and hosted. */
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = process.env.SUDOKU_TEST_SITE;
      const server = await host({ [SUB_PATH]: folder });
      await use({ folder, disk: `${pathToFileURL(folder)}/`, hosted: server.origin + SUB_PATH });
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Fails the test if a page throws, breaks its security policy or asks another host for anything. */
  context: async ({ context }, use) => {
    const faults = [];
    context.on("weberror", (thrown) => faults.push(String(thrown.error().stack)));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    context.on("request", (request) => LOCAL.test(request.url()) || faults.push(`asked for ${request.url()}`));
    await use(context);
    expect(faults).toEqual([]);
  },
});
