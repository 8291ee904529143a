// Besides a name, the generator's address takes the id of any saved game, which holds its own puzzle.

/** @param {string} id */
export const savedHash = (id) => `#${new URLSearchParams({ saved: id })}`;

/** @param {string} typed The hash, without its `#`. */
export const savedId = (typed) => new URLSearchParams(typed).get("saved");
