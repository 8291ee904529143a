// Keeps the site working with no connection.

import { keepDeploy, retireDeploys } from "../offline/deploys.js";
import { answer } from "../offline/requests.js";
import { worker } from "../offline/scope.js";
import { carrySeen } from "../offline/seen.js";
import { tellTabs } from "../offline/tabs.js";

// A new deploy takes over at once. Games are in localStorage, which it never touches.
async function install() {
  await keepDeploy();
  // A full cache must not hold back the game itself.
  await carrySeen().catch(() => {});
  await worker.skipWaiting();
}

async function activate() {
  await retireDeploys();
  await worker.clients.claim();
  await tellTabs();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

worker.addEventListener("fetch", (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});
