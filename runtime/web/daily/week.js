// The kind and level that the site's week gives each day.

import { shared } from "../shared/site.js";

/** Day 0 was a Thursday, and the week begins on Monday. */
const FIRST_WEEKDAY = 3;

/** @type {(day: number, otherwise: string) => string} `otherwise` is for a site with no week. */
export const trackOn = (day, otherwise) => shared.site.week?.[(day + FIRST_WEEKDAY) % 7] ?? otherwise;
