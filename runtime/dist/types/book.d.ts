/* tslint:disable */
/* eslint-disable */

/**
 * Makes one book after another, and keeps their puzzles, so that a change of words costs little.
 */
export class Bindery {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The PDF of their cover.
     */
    cover(): Uint8Array | undefined;
    /**
     * Takes a font, a picture or a file of puzzles that a book names.
     */
    hold(name: string, bytes: Uint8Array | number[]): void;
    /**
     * The PDF of the pages that were last laid out.
     */
    interior(progress: { report(share: number): void }): Uint8Array | undefined;
    /**
     * Lays the plan out, and describes it. The first puzzle of a series stands in for any that is
     * not made yet, which gives the same pages.
     */
    layOut(): string;
    /**
     * Makes one puzzle, and gives the count that is left.
     */
    makeNext(): number;
    /**
     * It has no book yet.
     */
    constructor();
    /**
     * The page at `index` as markup, if the book has one there.
     */
    page(index: number): string | undefined;
    /**
     * Checks a book file, and gives the count of puzzles to make for it.
     */
    plan(text: string, site: string): number;
}

/**
 * The settings of a book file.
 */
export function readBook(name: string, bytes: Uint8Array | number[]): string;

/**
 * The `opened` file with these settings. It is one that [`read_book`] takes.
 */
export function writeBook(settings: string, opened: string): string;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_bindery_free: (a: number, b: number) => void;
    readonly bindery_cover: (a: number) => [number, number, number, number];
    readonly bindery_hold: (a: number, b: number, c: number, d: number, e: number) => void;
    readonly bindery_interior: (a: number, b: any) => [number, number, number, number];
    readonly bindery_layOut: (a: number) => [number, number, number, number];
    readonly bindery_makeNext: (a: number) => number;
    readonly bindery_new: () => number;
    readonly bindery_page: (a: number, b: number) => [number, number, number, number];
    readonly bindery_plan: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly readBook: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly writeBook: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
