// A host that behaves as Cloudflare Pages is documented to, with S3's habit of a wrong type for wasm.

import { createServer } from "node:http";
import { host } from "./host.js";

/** Like `host`, but `x.html` redirects to `x` and `d/index.html` to `d/`, and the 404 page is a 404 even by name. */
export async function tidyingHost(mounts) {
  const plain = await host(mounts);
  const server = createServer(async (request, response) => {
    const { pathname, search } = new URL(request.url, plain.origin);
    if (pathname.endsWith(".html")) {
      response.writeHead(308, { location: pathname.replace(/(\/)index\.html$|\.html$/, "$1") + search }).end();
      return;
    }
    const file = await fetch(plain.origin + (/\/[^/.]+$/.test(pathname) ? `${pathname}.html` : pathname)).catch(() => {});
    if (!file) return void response.destroy();
    const type = pathname.endsWith(".wasm") ? "binary/octet-stream" : file.headers.get("content-type");
    response.writeHead(pathname.endsWith("/404") ? 404 : file.status, { "content-type": type }).end(Buffer.from(await file.arrayBuffer()));
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    async close() {
      server.closeAllConnections();
      await Promise.all([new Promise((closed) => server.close(closed)), plain.close()]);
    },
  };
}
