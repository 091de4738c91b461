// Runs one lab's C++ in a worker, in time slices short enough that a new request is handled promptly.

/** @type {LabRequest} */
let latestRequest;
let currentRunId = -1;

/** @param {string} base64 of gzip data */
async function decompress(base64) {
  const characters = atob(base64); // faster than fetching a data: URL
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {LabModule} lab @param {Uint8Array} bytes */
function loadMnist(lab, bytes) {
  const pointer = lab._malloc(bytes.length);
  lab.HEAPU8.set(bytes, pointer);
  lab._lab_load_mnist(pointer);
  lab._free(pointer);
}

/** @param {LabModule} lab @param {LabRequest} request */
function sendResponse(lab, { id, runId, settings }) {
  const names = String(lab.ccall("lab_take_snapshot", "string", ["string"], [settings])).split(",").slice(0, -1);
  const snapshot = Object.fromEntries(names.map((name) => {
    const start = Number(lab.ccall("lab_get_array_data", "number", ["string"], [name])) / Float64Array.BYTES_PER_ELEMENT;
    const size = Number(lab.ccall("lab_get_array_size", "number", ["string"], [name]));
    return [name, lab.HEAPF64.slice(start, start + size)];
  }));
  postMessage({ id, runId, settings, step: lab._lab_get_step(), isFinished: Boolean(lab._lab_is_finished()), snapshot });
}

/** Advances to `request.targetStep`, unless a newer request arrives. @param {LabModule} lab @param {LabRequest} request */
async function handleRequest(lab, request) {
  if (request.mnist) loadMnist(lab, await decompress(request.mnist));
  if (request !== latestRequest) return; // so dragging a slider builds up no backlog
  if (request.runId !== currentRunId) lab.ccall("lab_start", null, ["string", "string"], [request.name, request.settings]);
  currentRunId = request.runId;
  const [firstStep, startTime] = [lab._lab_get_step(), performance.now()];
  const hasWork = () => !lab._lab_is_finished() && lab._lab_get_step() < request.targetStep;
  const isStepDue = () => (lab._lab_get_step() - firstStep) / request.maxSpeed <= (performance.now() - startTime) / 1000;
  let nextResponseTime = 0;
  do {
    const sliceEnd = performance.now() + 20;
    while (hasWork() && isStepDue() && performance.now() < sliceEnd) lab._lab_advance();
    const now = performance.now();
    if (now >= nextResponseTime || !hasWork()) {
      sendResponse(lab, request);
      nextResponseTime = now + Math.max(50, 5 * (performance.now() - now)); // snapshots take at most 20% of the time
    }
    await new Promise((resolve) => setTimeout(resolve));
  } while (hasWork() && request === latestRequest);
}

let requestQueue = decompress(compressedWasm).then((wasmBinary) => createLabModule({ wasmBinary }));
onmessage = (/** @type {MessageEvent<LabRequest>} */ { data }) => {
  latestRequest = data;
  requestQueue = requestQueue.then((lab) => handleRequest(lab, data).then(() => lab));
  requestQueue.catch((error) => reportError(error));
};
