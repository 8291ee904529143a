// A running streak in the header of the home page, where it takes no room from the game.

import { all, element } from "../shared/dom.js";
import { address } from "../shared/site.js";
import { grouped, text } from "../shared/strings.js";

/** @param {import("./diary.js").Diary} diary */
export function drawBadge({ current, counted, today }) {
  all(".streak-badge").forEach((badge) => badge.remove());
  if (current === 0) return;
  const words = text("daily.streak", { count: current });
  const attributes = { class: "streak-badge screen-only", href: address("daily.html"), "aria-label": words, title: words };
  const badge = element("a", attributes, element("b", {}, grouped(current)), element("span", {}, words));
  badge.toggleAttribute("data-safe", counted.has(today));
  // An owner's layout may have no such title.
  const [title] = all(".site-title");
  if (title) title.after(badge);
  else all(".game")[0].after(badge);
}
