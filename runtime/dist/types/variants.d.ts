/* tslint:disable */
/* eslint-disable */
export interface CageProgress {
    left: Option<u32>;
    empty: u32;
    combinations: Vec<Vec<u32>>;
}

export interface CageView {
    sum: u32;
    cells: Vec<u32>;
}

export interface CellView {
    digit: u32;
    answer: u32;
    notes: u32;
    box_notes: u32;
    colour: u32;
    given: bool;
    wrong: bool;
    conflict: bool;
    completed: bool;
}

export interface ConstraintView {
    rule: String;
    cells: Vec<u32>;
}

export interface Glance {
    kind: String;
    plan: Plan;
    blocks: Vec<u32>;
    givens: Vec<u32>;
    digits: Vec<u32>;
    notes: Vec<u32>;
    box_notes: Vec<u32>;
    colours: Vec<u32>;
    ruling: String;
    assisted: bool;
    moves: u32;
    milliseconds: u32;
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

export interface View {
    cells: Vec<CellView>;
    remaining: Vec<u32>;
    score: Option<u32>;
    mistakes: Option<u32>;
    hints: u32;
    saved_milliseconds: u32;
    saved_paused: bool;
    finished: bool;
    full_but_wrong: bool;
    assisted: bool;
    can_undo: bool;
    can_redo: bool;
    has_checkpoint: bool;
    at_checkpoint: bool;
    offers_finish: bool;
}

type bool = boolean;
type u32 = number;
type String = string;
type Option<T> = T | null;
type Vec<T> = T[];


/**
 * One puzzle's game and record. Each move returns whether it changed anything.
 */
export class Table {
    private constructor();
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Returns to the checkpoint.
     */
    back(): boolean;
    /**
     * The JSON of a `CageProgress` for each cage.
     */
    cages(): string;
    /**
     * Marks this board as the one to return to.
     */
    checkpoint(): boolean;
    /**
     * Counts an explanation as a hint.
     */
    consult(): boolean;
    /**
     * Writes all legal candidates.
     */
    fillNotes(): boolean;
    /**
     * Fills the last cells, if singles do it.
     */
    finish(): boolean;
    /**
     * Takes a hint. `selected` is out of range if no cell is.
     */
    hint(selected: number): boolean;
    /**
     * The JSON of the game's `Layout`.
     */
    layout(): string;
    /**
     * The game in `saved`, or else a fresh one of `givens` under `rules`, with `notes` as in
     * [`Table::step`]. Nothing, if the puzzle is not proper or the save is not sound.
     */
    static open(givens: string, rules: string, notes: Uint32Array | number[], saved: string): Table | undefined;
    /**
     * Whether the game is of this puzzle. One from a save may be of another.
     */
    plays(givens: string, rules: string): boolean;
    /**
     * Makes an undone move again.
     */
    redo(): boolean;
    /**
     * Begins the puzzle afresh. Its solved mark and best time stay.
     */
    restart(): void;
    /**
     * Returns to the latest board with no wrong entry.
     */
    rewind(): boolean;
    /**
     * The text to save, with this reading of the clock. A finished game keeps its result.
     */
    save(milliseconds: number, paused: boolean): string;
    /**
     * Records that Explain has shown why these candidates go. They are pairs as in [`Table::step`].
     */
    shown(candidates: Uint32Array | number[]): boolean;
    /**
     * Applies an explained step. `notes` are pairs of a cell and its digits, with bit 0 for a 1.
     * `place` is out of range if the step fills no cell.
     */
    step(place: number, notes: Uint32Array | number[]): boolean;
    /**
     * What these cells add up to, if the cages give it.
     */
    sum(cells: Uint32Array | number[]): number | undefined;
    /**
     * Makes the moves so far another player's.
     */
    takeOver(): boolean;
    /**
     * Takes back a move.
     */
    undo(): boolean;
    /**
     * What to draw: the JSON of a `View`.
     */
    view(highlight_mistakes: boolean): string;
    /**
     * Writes a digit in `cells`, or erases for 0. `pen` is 0 for a final digit, 1 for a note, 2 for
     * a box note and 3 for a colour. In several cells at once, a final digit becomes a note.
     */
    write(pen: number, digit: number, cells: Uint32Array | number[]): boolean;
}

/**
 * The rotation after one more draw: it ends with the number drawn. Nothing if it is unsound.
 */
export function draw(saved: string, catalog_size: number, passed_over: Uint32Array | number[], luck: number): string | undefined;

/**
 * The JSON of a `Glance` at a record's game. Nothing if it has no move, or is unsound.
 */
export function glance(saved: string): string | undefined;

/**
 * Whether `other` has nothing that `saved` lacks. False if `saved` is unsound.
 */
export function holds(saved: string, other: string): boolean;

/**
 * Whether a later version of the game wrote `saved`.
 */
export function isNewer(saved: string): boolean;

/**
 * A word for what became of `theirs`, a space, and the two records of one puzzle as one.
 * Nothing if either is unsound; `ours` may be empty.
 */
export function mergeRecords(ours: string, theirs: string): string | undefined;

/**
 * Two rotations as one. Nothing if either is unsound; `ours` may be empty.
 */
export function mergeRotations(ours: string, theirs: string): string | undefined;

/**
 * A record at a glance: bit 0 is set if it is started, bit 1 if it is solved, and bit 2 if it
 * is of a variant.
 */
export function recordMarks(saved: string): number;

/**
 * What the page starts its own saved texts with.
 */
export function saveHeader(): string;

/**
 * The time of a record's latest finish, in milliseconds.
 */
export function solvedIn(saved: string): number | undefined;

/**
 * Of these records, one a line: how many are solved, the Best Time and the mean time, or -1.
 */
export function statistics(records: string): Int32Array;

/**
 * `saved` with the game of `other` in place of its own. Either may be empty. Nothing if either
 * cannot be read.
 */
export function withGameOf(saved: string, other: string): string | undefined;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_table_free: (a: number, b: number) => void;
    readonly draw: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number];
    readonly glance: (a: number, b: number) => [number, number];
    readonly holds: (a: number, b: number, c: number, d: number) => number;
    readonly isNewer: (a: number, b: number) => number;
    readonly mergeRecords: (a: number, b: number, c: number, d: number) => [number, number];
    readonly mergeRotations: (a: number, b: number, c: number, d: number) => [number, number];
    readonly recordMarks: (a: number, b: number) => number;
    readonly saveHeader: () => [number, number];
    readonly solvedIn: (a: number, b: number) => number;
    readonly statistics: (a: number, b: number) => [number, number];
    readonly table_back: (a: number) => number;
    readonly table_cages: (a: number) => [number, number];
    readonly table_checkpoint: (a: number) => number;
    readonly table_consult: (a: number) => number;
    readonly table_fillNotes: (a: number) => number;
    readonly table_finish: (a: number) => number;
    readonly table_hint: (a: number, b: number) => number;
    readonly table_layout: (a: number) => [number, number];
    readonly table_open: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => number;
    readonly table_plays: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly table_redo: (a: number) => number;
    readonly table_restart: (a: number) => void;
    readonly table_rewind: (a: number) => number;
    readonly table_save: (a: number, b: number, c: number) => [number, number];
    readonly table_shown: (a: number, b: number, c: number) => number;
    readonly table_step: (a: number, b: number, c: number, d: number) => number;
    readonly table_sum: (a: number, b: number, c: number) => number;
    readonly table_takeOver: (a: number) => number;
    readonly table_undo: (a: number) => number;
    readonly table_view: (a: number, b: number) => [number, number];
    readonly table_write: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly withGameOf: (a: number, b: number, c: number, d: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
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
