// Firefox and WebKitGTK, which Playwright cannot drive in their distributions' builds.
// Both give one tab: `goto`, `reload`, `click`, `type`, `evaluate`, `screenshot` and `close`.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { findProgram } from "./programs.js";
import { scratchFolder } from "./sites.js";

/** A Puppeteer browser with a new profile, kept off the network. */
export function launchFirefox() {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    timeout: 90_000,
    extraPrefsFirefox: {
      // Puppeteer turns this off, and then all files share one storage, as they do for no user.
      "security.fileuri.strict_origin_policy": true,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
    },
  });
}

export async function firefoxTab() {
  const browser = await launchFirefox();
  const page = await browser.newPage();
  await page.setViewport({ width: 1366, height: 768 });
  return {
    goto: (address) => page.goto(address),
    reload: () => page.reload(),
    click: (selector) => page.click(selector),
    type: (text) => page.keyboard.type(text),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    screenshot: (path) => page.screenshot({ path }),
    close: () => browser.close(),
  };
}

export async function webkitTab() {
  const port = await freePort();
  const home = scratchFolder();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", "dbus-run-session", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home },
  });
  // The driver, its display and its bus are one process group.
  const stop = () => process.kill(-driver.pid);

  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error} ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect(() => send("status")).toPass({ timeout: 30_000 });
    session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  return {
    goto: (url) => send(`${session}/url`, { url }),
    reload: () => send(`${session}/refresh`, {}),
    async click(value) {
      const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value }));
      await send(`${session}/element/${element}/click`, {});
    },
    type(text) {
      const actions = [...text].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
      return send(`${session}/actions`, { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    evaluate: (script, ...args) => send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    screenshot: async (path) => writeFile(path, await send(`${session}/screenshot`), "base64"),
    close: () => send(session, undefined, "DELETE").finally(stop),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
