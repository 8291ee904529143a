// What a day's puzzle is called wherever "Today" would not stay true.

import { trackText } from "../shared/tracks.js";
import { dayFormat } from "./days.js";

export const dateThisYear = dayFormat({ day: "numeric", month: "short" });
export const dateAnyYear = dayFormat({ dateStyle: "medium" });

/** @type {(day: number, track: string) => string} */
export const dailyTitle = (day, track) => trackText("daily.puzzle_title", track, { date: dateAnyYear(day) });
