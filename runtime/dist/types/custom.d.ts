/* tslint:disable */
/* eslint-disable */
export interface CageView {
    sum: u32;
    cells: Vec<u32>;
}

export interface ConstraintView {
    rule: String;
    cells: Vec<u32>;
}

export interface HouseView {
    kind: String;
    number: u32;
    cells: Vec<u32>;
}

export interface Layout {
    kind: String;
    rules: String;
    plan: Plan;
    additions: Vec<String>;
    ruling: String;
    peers: Vec<Vec<u32>>;
    houses: Vec<HouseView>;
    cages: Vec<CageView>;
    constraints: Vec<ConstraintView>;
}

export interface Plan {
    digits: u32;
    side: u32;
    squares: Vec<u32>;
    corners: Vec<Vec<u32>>;
}

export interface Refused {
    refusal: String;
    total: u32;
}

export interface Sketch {
    rules: String;
    layout: Layout;
    switches: Vec<String>;
    regions: Vec<Vec<u32>>;
}

export interface Verdict {
    kind: String;
    rating: String;
    level: Option<String>;
    technique: Option<String>;
    cells: Vec<u32>;
    cell: Option<u32>;
    unit: u32;
    digits: Vec<u32>;
}

type bool = boolean;
type u32 = number;
type String = string;
type Option<T> = T | null;
type Vec<T> = T[];


/**
 * Checks and rates a puzzle, and gives the JSON of its `Verdict`. Nothing, if the text is not one.
 */
export function check(puzzle: string): string | undefined;

/**
 * The JSON of the `Sketch` after a tool is used on a draft, or of `Refused`.
 */
export function draw(draft: string, tool: string, cells: Uint32Array | number[], sum?: number | null): string | undefined;

/**
 * Four texts for each item of the input: its line, and then either its puzzle, nothing and its
 * label, or nothing, the name of its fault and what the message quotes.
 */
export function readAll(text: string): string[];

/**
 * The JSON of a draft's `Sketch`. Nothing, if the text is not a draft.
 */
export function sketch(draft: string): string | undefined;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly check: (a: number, b: number) => [number, number];
    readonly draw: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number];
    readonly readAll: (a: number, b: number) => [number, number];
    readonly sketch: (a: number, b: number) => [number, number];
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
