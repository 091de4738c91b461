// Turns each div.lab into a lab: holds its settings, sends requests to its worker, and draws the responses.

/** @param {HTMLElement} element @param {string} name @param {LabDefinition} lab */
function startLab(element, name, lab) {
  const preset = applyChanges(lab, parseSettings(element.dataset.settings));
  const readUrl = () => applyChanges(lab, parseSettings(location.search, `${name}.`), preset, preset);
  let settings = readUrl();
  let [isPlaying, isMnistMissing, hasFailed] = [false, Boolean(lab.needsMnist), false];
  let [requestId, mnistRequestId, runId, targetStep] = [0, 0, 0, 0];
  /** @type {LabResponse | undefined} */
  let response;

  const store = { getSettings: () => settings, updateSettings };
  const controls = createControls(lab.fields, store);
  const view = lab.createView(store, controls.getControl);
  const counter = createElement("span", { className: "lab-count" });
  const status = createElement("p", { role: "status" });
  const playButton = createButton("play", () => (isPlaying ? runTo(0) : runTo(Infinity, response?.isFinished)));
  const stepButton = createButton("step", () => runTo(Math.max(isPlaying ? 0 : targetStep, getCurrentStep()) + 1));
  const sendRequest = createWorkerClient(`${element.dataset.root}labs/`, handleResponse, () => {
    [hasFailed, isPlaying] = [true, false];
    showState();
  });

  function getCurrentStep() {
    return response?.runId === runId ? response.step : 0;
  }

  /** @param {number} step Infinity plays, and 0 pauses */
  function runTo(step, shouldRestart = false) {
    const includeMnist = isMnistMissing && step > 0;
    isMnistMissing &&= !includeMnist;
    [isPlaying, targetStep, requestId] = [step === Infinity, step, requestId + 1];
    if (shouldRestart || includeMnist) runId++;
    if (includeMnist) mnistRequestId = requestId;
    const query = Object.entries(settings).map((entry) => entry.join("=")).join("&");
    const maxSpeed = isPlaying ? lab.getMaxSpeed(settings) : Infinity;
    sendRequest({ id: requestId, runId, name, settings: query, targetStep, maxSpeed }, includeMnist);
    showState();
  }

  /** @param {Settings} newSettings */
  function setSettings(newSettings) {
    const shouldRestart = Object.keys(settings).some((key) => settings[key] !== newSettings[key] && !lab.fields[key].isLive);
    settings = newSettings;
    controls.showSettings(settings);
    if (isPlaying || !shouldRestart) runTo(targetStep, shouldRestart);
    else runTo(lab.keepsStep ? Math.max(targetStep, getCurrentStep()) : 0, true);
  }

  // Browsers rate-limit history.replaceState, so the URL is updated after a delay.
  let urlTimer = 0;
  function cancelUrlUpdate() {
    clearTimeout(urlTimer);
    urlTimer = 0;
  }
  function flushUrlUpdate() {
    if (!urlTimer) return;
    cancelUrlUpdate();
    const defaults = applyChanges(lab, { optimizer: settings.optimizer }, preset, preset);
    saveSettingsInUrl(name, settings, { ...defaults, optimizer: preset.optimizer });
  }

  /** @param {Settings} changes */
  function updateSettings(changes) {
    setSettings(applyChanges(lab, changes, settings, preset));
    cancelUrlUpdate();
    urlTimer = setTimeout(flushUrlUpdate, 300);
  }

  /** @param {MessageEvent<LabResponse>} event */
  function handleResponse({ data }) {
    response = data;
    if (response.isFinished && response.id === requestId) [isPlaying, targetStep] = [false, 0];
    showState();
    scheduleDraw();
  }

  /** The key of the warning to show, if any. */
  function findWarning() {
    if (hasFailed) return "failed";
    if (Object.keys(response?.snapshot ?? {}).some((key) => key.endsWith("diverged"))) {
      return lab.fields.scale?.isVisible?.(settings) ? "divergenceFromScale" : "divergence";
    }
    const usesPoints = settings.points && (settings.data ?? "own") === "own";
    return usesPoints && splitList(settings.points).length === 3 * maxPointCount ? "pointLimit" : undefined;
  }

  function showState() {
    playButton.textContent = translate(isPlaying ? "pause" : "play");
    counter.textContent =
      response && response.id >= mnistRequestId ? translate(lab.counterMessage, response.step) : translate("loading");
    const isPending = response?.id !== requestId || (!response.isFinished && response.step < targetStep);
    element.ariaBusy = `${!hasFailed && (isPlaying || isPending)}`;
    const warning = findWarning();
    const message = translate(warning ?? (isMnistMissing ? "mnistMissing" : name), maxPointCount);
    if (status.textContent !== message) status.textContent = message; // a screen reader announces each assignment
    status.classList.toggle("lab-warning", Boolean(warning));
  }

  let frameId = 0;
  function scheduleDraw() {
    cancelAnimationFrame(frameId);
    frameId = requestAnimationFrame(() => response && view.draw(response.snapshot, parseSettings(response.settings)));
  }

  Object.assign(element, { id: `lab-${name}`, role: "group", ariaLabel: translate(name) });
  const resetButton = createButton("reset", () => runTo(0, true));
  element.replaceChildren(
    createElement("div", { className: "lab-bar" }, playButton, stepButton, resetButton, counter),
    status,
    createElement("div", { className: "lab-views" }, ...view.aboveControls),
    controls.element,
    ...view.belowControls,
    createButton("restore", () => updateSettings(preset)),
  );
  controls.showSettings(settings);

  addEventListener("click", flushUrlUpdate, { capture: true }); // before a link adds a history entry
  addEventListener("popstate", () => {
    cancelUrlUpdate();
    const urlSettings = readUrl();
    if (Object.keys(settings).some((key) => settings[key] !== urlSettings[key])) setSettings(urlSettings);
  });
  addEventListener("resize", scheduleDraw);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", scheduleDraw);
  new IntersectionObserver((entries) => {
    if (requestId === 0 && entries.some((entry) => entry.isIntersecting)) runTo(0);
  }, { rootMargin: "600px" }).observe(element);
}

for (const [name, lab] of Object.entries({ valley: valleyLab, playground: playgroundLab, digits: digitsLab })) {
  const element = document.querySelector(`.lab[data-lab="${name}"]`);
  if (element instanceof HTMLElement) startLab(element, name, lab);
}
