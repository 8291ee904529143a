// The settings that stylesheets follow, as attributes of the page. They are needed before any wasm has started.

/** @param {string} saved The settings, as they are stored. */
export function applyAppearance(saved) {
  const html = document.documentElement;
  html.dataset.theme = /"theme":"(light|dark)"/.exec(saved)?.[1] ?? "auto";
  for (const name of ["more_tools", "hide_technique", "large_digits", "tint_cages"]) {
    html.toggleAttribute(`data-${name.replace("_", "-")}`, saved.includes(`"${name}":true`));
  }
}

export const hidesTechnique = () => document.documentElement.hasAttribute("data-hide-technique");
