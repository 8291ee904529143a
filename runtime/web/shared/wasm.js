// Starts a wasm module that travels inside a script, since nothing can be fetched over file://.

/**
 * @param {(options: { module_or_path: BufferSource }) => Promise<unknown>} init The default export of `#wasm/NAME`.
 * @param {string} packed The default export of `#wasm-bytes/NAME`.
 */
export async function startWasm(init, packed) {
  const deflated = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  const code = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  await init({ module_or_path: await new Response(code).arrayBuffer() });
}
