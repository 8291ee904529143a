// Keeps the site working with no connection.

/* global deploy */

import { keepAll, keptAnywhere, retireDeploys } from "../offline/deploys.js";
import { answer } from "../offline/requests.js";
import { worker } from "../offline/scope.js";
import { carrySeen } from "../offline/seen.js";
import { tellTabs } from "../offline/tabs.js";

// A new deploy takes over at once. Games are in localStorage, which it never touches.
async function install() {
  // If any of this fails, the older deploy stays in charge.
  await keepAll(deploy.kept);
  if (deploy.book_maker[0] && (await keptAnywhere(deploy.book_maker[0]))) await keepBookMaker();
  // A full cache must not hold back the game itself.
  await carrySeen().catch(() => {});
  await worker.skipWaiting();
}

const keepBookMaker = () => keepAll(deploy.book_maker).catch(() => {});

async function activate() {
  await retireDeploys();
  await worker.clients.claim();
  await tellTabs();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));

worker.addEventListener("activate", (event) => event.waitUntil(activate()));

// Its page says so, since on a first visit its files load before this worker sees any request.
worker.addEventListener("message", (event) => event.data === "book maker opened" && event.waitUntil(keepBookMaker()));

worker.addEventListener("fetch", (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});
