// Keeps the site working with no connection.

import { keepEdition, retireEditions } from "../offline/editions.js";
import { answer } from "../offline/requests.js";
import { worker } from "../offline/scope.js";

// A new edition takes over at once. Games are in localStorage, which it never touches.
worker.addEventListener("install", (event) => event.waitUntil(keepEdition().then(() => worker.skipWaiting())));

worker.addEventListener("activate", (event) => event.waitUntil(retireEditions().then(() => worker.clients.claim())));

worker.addEventListener("fetch", (event) => {
  const response = answer(event);
  if (response) event.respondWith(response);
});
