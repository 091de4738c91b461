/** A lab's settings, each as validated text. */
type Settings = Record<string, string>;

/** The named arrays that a lab's C++ returns for drawing. */
type Snapshot = Record<string, Float64Array>;

interface BaseField {
  /** The value when neither the page nor the URL gives one. */
  defaultValue: string;
  /** Keys of `labMessages`, separated by spaces. A field without a label has no control. */
  label?: string;
  /** Whether the control is shown, given the other settings. */
  isVisible?: (settings: Settings) => boolean;
  /** Whether the value can change without restarting the run. */
  isLive?: boolean;
}
/** With `logMin`, the slider is logarithmic from that value, and its left end selects `min`. */
type NumberField = BaseField & { kind: "number"; min: number; max: number; step: number; logMin?: number };
type ChoiceField = BaseField & { kind: "select" | "checkboxes"; options: string[] };
type Field = NumberField | ChoiceField | (BaseField & { kind: "points" });
type Fields = Record<string, Field>;

/** How controls and views read and change a lab's settings. */
interface SettingsStore {
  getSettings: () => Settings;
  updateSettings: (changes: Settings) => void;
}

interface LabDefinition {
  fields: Fields;
  /** The settings that selecting each optimizer applies. */
  optimizerDefaults?: Record<string, Settings>;
  /** The maximum number of steps per second while playing. */
  getMaxSpeed: (settings: Settings) => number;
  /** The key in `labMessages` of the step counter. */
  counterMessage: string;
  /** Whether a restarted run fast-forwards to the step that it had reached. */
  keepsStep?: boolean;
  needsMnist?: boolean;
  /** `getControl` returns a setting's control, so that the view can move it next to a canvas. */
  createView: (store: SettingsStore, getControl: (key: string) => Node | string) => LabView;
}

interface LabView {
  aboveControls: Node[];
  belowControls: Node[];
  draw: (snapshot: Snapshot, settings: Settings) => void;
}

/** From the page to the worker: advance to `targetStep`. A new `runId` restarts the lab. */
interface LabRequest {
  id: number;
  runId: number;
  name: string;
  /** As a query string. */
  settings: string;
  targetStep: number;
  maxSpeed: number;
  /** Gzip data in Base64. */
  mnist?: string;
}

/** From the worker to the page. It repeats three fields of the request. */
interface LabResponse extends Pick<LabRequest, "id" | "runId" | "settings"> {
  step: number;
  isFinished: boolean;
  snapshot: Snapshot;
}

/** The Emscripten module of cpp/exports.cpp. */
interface LabModule {
  HEAPU8: Uint8Array;
  HEAPF64: Float64Array;
  ccall<Result>(name: string, result: string | null, types: string[], values: string[]): Result;
  _malloc(size: number): number;
  _free(pointer: number): void;
  _lab_load_mnist(pointer: number): void;
  _lab_advance(): void;
  _lab_get_step(): number;
  _lab_is_finished(): number;
}
declare function createLabModule(options: { wasmBinary: Uint8Array }): Promise<LabModule>;

/** bundle.sh generates these. The strings are gzip data in Base64. */
declare function runLabWorker(): void;
declare const compressedWasm: string;
declare const compressedMnist: string;
