// The daily page's address: `#2027-01-31-hard`, or either half of it.

import { LEVELS } from "../shared/puzzle.js";
import { dayName, dayNamed, latestDay } from "./days.js";

/** @type {(day: number | undefined, level: string) => string} With no day, it means whichever is today. */
export const hashOf = (day, level) => (day === undefined ? `#${level}` : `#${dayName(day)}-${level}`);

/**
 * @param {string} typed The hash, without its `#`.
 * @returns {{ day?: number, level?: string, problem?: "bad_day" | "not_yet" }}
 */
export function readAddress(typed) {
  const [whole, date, level] = /^(\d{4}-\d\d-\d\d)?-?([a-z]+)?$/.exec(typed.toLowerCase()) ?? [];
  const day = date ? dayNamed(date) : undefined;
  if (whole === undefined || (date && day === undefined) || (level && !LEVELS.includes(level))) return { problem: "bad_day" };
  return day !== undefined && day > latestDay() ? { level, problem: "not_yet" } : { day, level };
}
