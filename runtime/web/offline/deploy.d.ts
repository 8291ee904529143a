/** The build writes this at the top of the service worker. */
declare const deploy: {
  /** Changes whenever a kept file does. */
  version: string;
  /** The latest version of saves that its game can read. */
  saves: number;
  /** The files to keep from the first visit, as paths from the root. */
  kept: string[];
  /** Those of the book maker, which are kept once a visitor has opened it. */
  book_maker: string[];
  /** The folder of each language but the first, such as `de/`. */
  languages: string[];
  /** For some pages that are not kept, an address that shows the same puzzle. */
  stand_ins: Record<string, string>;
  /** The names of the files and folders at the site's root. */
  entries: string[];
};
