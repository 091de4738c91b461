// Starts the worker and sends it requests. A file:// page cannot fetch, so code and data are loaded as scripts.
/* exported createWorkerClient */

/** @param {string} src */
function loadLabScript(src) {
  return new Promise((onload, onerror) => document.head.append(createElement("script", { src, onload, onerror })));
}

/**
 * Nothing is loaded until the first request. Requests stay in order while they wait for a script.
 * @param {string} directory @param {(event: MessageEvent<LabResponse>) => void} onmessage @param {() => void} onerror
 * @returns {(request: LabRequest, includeMnist: boolean) => void} a function that sends a request
 */
function createWorkerClient(directory, onmessage, onerror) {
  const startWorker = () => {
    const source = new Blob([`(${runLabWorker})()`], { type: "text/javascript" });
    return Object.assign(new Worker(URL.createObjectURL(source)), { onmessage, onerror });
  };
  /** @type {Promise<Worker> | undefined} */
  let queue;
  return (request, includeMnist) => {
    queue ??= loadLabScript(`${directory}worker.js`).then(startWorker);
    queue = queue.then(async (worker) => {
      if (includeMnist) await loadLabScript(`${directory}mnist.js`);
      worker.postMessage(includeMnist ? { ...request, mnist: compressedMnist } : request);
      return worker;
    });
    queue.catch(onerror);
  };
}
