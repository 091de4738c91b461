// The digits lab's settings and view.
/* exported digitsLab */

// The sizes are the sides of the images of each network's first layer.
/** @type {Record<string, {colour: string, weightSize: number, featureSize: number, featureColumnCount: number}>} */
const digitNetworks = {
  mlp: { colour: palette.blue, weightSize: 28, featureSize: 8, featureColumnCount: 4 },
  conv: { colour: palette.vermilion, weightSize: 5, featureSize: 12, featureColumnCount: 8 },
};

// With each, both networks pass 90% within 600 steps. AdamW's decay is decoupled from the gradient, so it is larger.
const digitsOptimizerDefaults = {
  SGD: { rate: "0.3", decay: "0" },
  Momentum: { rate: "0.05", decay: "0" },
  Nesterov: { rate: "0.05", decay: "0" },
  AdaGrad: { rate: "0.05", decay: "0" },
  RMSProp: { rate: "0.002", decay: "0" },
  Adam: { rate: "0.003", decay: "0" },
  AdamW: { rate: "0.003", decay: "0.5" },
};

/** @param {HTMLCanvasElement} canvas @param {string} pointList triples of x, y, and 0 where a stroke starts */
function drawStrokes(canvas, pointList) {
  const { context, width, textColour } = resetCanvas(canvas);
  const points = splitList(pointList).map(Number);
  for (let i = 0; i < points.length; i += 3) {
    const segment = [i > 0 && points[i + 2] > 0 ? i - 3 : i, i].map((j) => [points[j], points[j + 1]]);
    segment[1][0] += 0.01; // a zero-length segment would not be drawn
    drawLine(context, segment.map((point) => point.map((value) => (value * width) / 100)), textColour, 0.08 * width);
  }
}

/** @param {HTMLCanvasElement} canvas @param {Float64Array} probabilities @param {string} colour */
function drawProbabilities(canvas, probabilities, colour) {
  const { context, width, height, textColour } = resetCanvas(canvas);
  const [barWidth, baseline] = [width / 10, height - 16];
  context.textAlign = "center";
  probabilities.forEach((probability, digit) => {
    context.fillStyle = textColour;
    context.fillText(`${digit}`, (digit + 0.5) * barWidth, height - 2);
    context.fillStyle = colour;
    context.fillRect(digit * barWidth + 2, baseline, barWidth - 4, -1 - probability * (baseline - 1));
  });
}

/** Shows one network's accuracy, prediction, features and weights. @param {string} name */
function createNetworkPanel(name) {
  const { colour, weightSize, featureSize, featureColumnCount } = digitNetworks[name];
  const score = createElement("p", { className: "lab-score" });
  const prediction = createElement("p", { className: "lab-prediction" });
  const bars = createCanvas("probabilities", 5);
  const [features, weights] = [createCanvas(`${name}Features`, 4), createCanvas(`${name}Weights`, 4)];
  const element = createPanel(`${name}Title`, score,
    ...[bars, features, weights].flatMap((canvas) => [createElement("small", {}, canvas.ariaLabel ?? ""), canvas]));
  element.dataset.network = name;
  return {
    element,
    prediction,
    draw(/** @type {Snapshot} */ snapshot) {
      const [probabilities, diverged] = [snapshot[`${name} probabilities`], snapshot[`${name} diverged`]];
      element.hidden = prediction.hidden = !probabilities;
      if (!probabilities) return;
      const accuracy = formatPercent(snapshot[`${name} accuracy`]?.at(-1));
      score.textContent = diverged ? translate("diverged", diverged[0]) : translate("validationAccuracy", accuracy);
      score.classList.toggle("diverged", Boolean(diverged));
      const digit = probabilities.indexOf(Math.max(...probabilities));
      const hasPrediction = digit >= 0 && !diverged && snapshot.digit.some(Boolean);
      prediction.replaceChildren(createLegendEntry(name, colour),
        hasPrediction ? translate("prediction", digit, formatPercent(probabilities[digit])) : "–");
      drawProbabilities(bars, probabilities, colour);
      drawTiles(features, snapshot[`${name} features`], featureSize, featureColumnCount);
      drawTiles(weights, snapshot[`${name} weights`], weightSize, 8);
    },
  };
}

/**
 * The y axis starts at 80%, unless a curve ends below that.
 * @param {HTMLCanvasElement} canvas @param {Snapshot} snapshot @param {Settings} settings
 */
function drawAccuracyChart(canvas, snapshot, settings) {
  const curves = splitList(settings.networks).map((name) =>
    ({ x: snapshot[`${name} step`], y: snapshot[`${name} accuracy`], colour: digitNetworks[name].colour }));
  const isLow = curves.some(({ y }) => (y?.at(-1) ?? 1) < 0.8);
  const ticks = isLow ? [0, 0.25, 0.5, 0.75, 1] : [0.8, 0.85, 0.9, 0.95, 1];
  drawChart(canvas, curves, Number(settings.steps), ticks, { formatTick: (tick) => `${Math.round(100 * tick)}%` });
}

/** @type {LabDefinition} */
const digitsLab = {
  fields: {
    right: { ...defineLinearField("right", 0, -8, 8), isLive: true },
    down: { ...defineLinearField("down", 0, -8, 8), isLive: true },
    sample: { ...defineLinearField(undefined, 0, 0, 999), isLive: true },
    points: { kind: "points", defaultValue: "", isLive: true },
    networks: defineCheckboxField("networks", "mlp", Object.keys(digitNetworks)),
    optimizer: defineSelectField("optimizer", "AdamW", Object.keys(digitsOptimizerDefaults)),
    rate: defineLogField("rate", Number(digitsOptimizerDefaults.AdamW.rate), 0.0001, 100),
    decay: defineLogField("decay", Number(digitsOptimizerDefaults.AdamW.decay), 0.00001, 1, 0),
    steps: defineLinearField("steps", 2000, 50, 5000, 50),
    seed: defineLinearField("seed", 1, 0, 999),
  },
  optimizerDefaults: digitsOptimizerDefaults,
  getMaxSpeed: () => Infinity,
  counterMessage: "stepCount",
  needsMnist: true,

  createView(store, getControl) {
    const [drawing, input] = [createCanvas("draw", 1), createCanvas("input", 1)];
    const [chart, legend] = [createCanvas("accuracyCurve", 1.7), createElement("p")];
    const panels = Object.keys(digitNetworks).map(createNetworkPanel);
    const noShift = { right: "0", down: "0" }; // every new digit starts centred

    const drawingArea = createPointerArea(drawing, (position, isDrag) => {
      const { points } = store.getSettings();
      store.updateSettings({ ...(points === "" ? noShift : {}), points: appendPoint(points, position, isDrag ? 1 : 0) });
      drawStrokes(drawing, store.getSettings().points); // without waiting for the worker
    });
    let dragOrigin = [0, 0]; // the pointer position, in input pixels, at which the shift would be zero
    const inputArea = createPointerArea(input, (position, isDrag) => {
      const [x, y] = position.map((value) => 28 * value);
      const { right, down } = store.getSettings();
      if (isDrag) store.updateSettings({ right: `${x - dragOrigin[0]}`, down: `${y - dragOrigin[1]}` });
      else dragOrigin = [x - Number(right), y - Number(down)];
    });
    const clearDrawing = () => store.updateSettings({ ...noShift, points: "" });
    const showNextSample = () =>
      store.updateSettings({ ...noShift, points: "", sample: `${(Number(store.getSettings().sample) + 1) % 1000}` });
    const inputPanels = createElement("div", { className: "lab-pair" },
      createPanel("draw", drawingArea, createButton("clear", clearDrawing)),
      createPanel("input", inputArea, createButton("nextSample", showNextSample)),
      getControl("right"),
      getControl("down"),
      ...panels.map((panel) => panel.prediction));
    return {
      aboveControls: [inputPanels, createPanel("accuracyCurve", chart, legend), ...panels.map((panel) => panel.element)],
      belowControls: [],
      draw(snapshot, settings) {
        drawStrokes(drawing, store.getSettings().points);
        drawTiles(input, snapshot.digit, 28, 1, { maxValue: 1 });
        drawAccuracyChart(chart, snapshot, settings);
        legend.replaceChildren(
          ...splitList(settings.networks).map((name) => createLegendEntry(name, digitNetworks[name].colour)));
        for (const panel of panels) panel.draw(snapshot);
      },
    };
  },
};
