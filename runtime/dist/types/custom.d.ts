/* tslint:disable */
/* eslint-disable */

/**
 * What is found of a grid.
 */
export class Verdict {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The cell that the message names.
     */
    get cell(): number | undefined;
    /**
     * The cell that the message names.
     */
    set cell(value: number | null | undefined);
    /**
     * The cells to mark.
     */
    get cells(): Uint8Array;
    /**
     * The cells to mark.
     */
    set cells(value: Uint8Array | number[]);
    /**
     * The digits that it names.
     */
    get digits(): Uint8Array;
    /**
     * The digits that it names.
     */
    set digits(value: Uint8Array | number[]);
    /**
     * `proper`, or the key of a message in the `custom` strings.
     */
    kind: string;
    /**
     * Its level, if the rater can finish it.
     */
    get level(): string | undefined;
    /**
     * Its level, if the rater can finish it.
     */
    set level(value: string | null | undefined);
    /**
     * The rating of a proper puzzle.
     */
    rating: string;
    /**
     * Its hardest technique, if the rater can finish it.
     */
    get technique(): string | undefined;
    /**
     * Its hardest technique, if the rater can finish it.
     */
    set technique(value: string | null | undefined);
    /**
     * The row, column or box that it names, from 1.
     */
    unit: number;
}

/**
 * Checks and rates a grid. Nothing, if the text is not one.
 */
export function check(givens: string): Verdict | undefined;

/**
 * Four texts for each item of the input: its line, and then either its givens, nothing and its
 * label, or nothing, the name of its fault and the number or character that the message quotes.
 */
export function readAll(text: string): string[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_get_verdict_cell: (a: number) => number;
    readonly __wbg_get_verdict_cells: (a: number) => [number, number];
    readonly __wbg_get_verdict_digits: (a: number) => [number, number];
    readonly __wbg_get_verdict_kind: (a: number) => [number, number];
    readonly __wbg_get_verdict_level: (a: number) => [number, number];
    readonly __wbg_get_verdict_rating: (a: number) => [number, number];
    readonly __wbg_get_verdict_technique: (a: number) => [number, number];
    readonly __wbg_get_verdict_unit: (a: number) => number;
    readonly __wbg_set_verdict_cell: (a: number, b: number) => void;
    readonly __wbg_set_verdict_cells: (a: number, b: number, c: number) => void;
    readonly __wbg_set_verdict_digits: (a: number, b: number, c: number) => void;
    readonly __wbg_set_verdict_kind: (a: number, b: number, c: number) => void;
    readonly __wbg_set_verdict_level: (a: number, b: number, c: number) => void;
    readonly __wbg_set_verdict_rating: (a: number, b: number, c: number) => void;
    readonly __wbg_set_verdict_technique: (a: number, b: number, c: number) => void;
    readonly __wbg_set_verdict_unit: (a: number, b: number) => void;
    readonly __wbg_verdict_free: (a: number, b: number) => void;
    readonly check: (a: number, b: number) => number;
    readonly readAll: (a: number, b: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
