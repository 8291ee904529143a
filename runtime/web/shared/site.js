// What the build tells scripts: the site's data script and the page's JSON block.

/**
 * @typedef {object} Shared
 * @property {Record<string, string>} assets Those that scripts load, as paths from the root, by plain name such as `maker.js`.
 * @property {Record<string, any>} strings Tables of content/strings.toml.
 * @property {Settings} site
 */

/**
 * @typedef {object} Settings
 * @property {string} title
 * @property {string} language
 * @property {string} locale The tag by which browsers know the language.
 * @property {string} count_classes For each count below 200, a character that stands for its plural form.
 * @property {string | null} base_url
 * @property {boolean} qr_codes Whether printed puzzles carry one.
 * @property {string[]} levels The tracks of the level buttons.
 * @property {{ id: string, levels: string[] }[]} kinds All that the site offers.
 * @property {string[] | null} week The track of each day, from Monday.
 * @property {string} catalog_symmetry
 */

/**
 * What all pages share. Scripts add their strings and exports to it as they load.
 * @type {Shared & Record<string, any>}
 */
export const shared = /** @type {any} */ (globalThis).sudokuPress;

/** @type {{ root: string } & Record<string, any>} `root` is the way to the language's folder, such as `../../`. */
export const page = JSON.parse(document.getElementById("site-data")?.textContent ?? "{}");

/**
 * The full address of a file in the page's language.
 * @param {string} path From its folder, such as `help/index.html`.
 */
export const address = (path) => new URL(path, new URL(page.root || ".", location.href)).href;

/** @type {(path: string) => string} The same for what all languages share, at the top of the site. */
export const topAddress = (path) => address((page.top ?? "") + path);
