// The playground lab's settings and view.
/* exported playgroundLab */

const classColours = [palette.blue, palette.vermilion];
const splitColours = { train: palette.green, validation: palette.purple };

// With each, the default network learns the spirals.
const playgroundOptimizerDefaults = {
  SGD: { rate: "0.2", decay: "0" },
  Momentum: { rate: "0.05", decay: "0" },
  Nesterov: { rate: "0.05", decay: "0" },
  AdaGrad: { rate: "0.1", decay: "0" },
  RMSProp: { rate: "0.01", decay: "0" },
  Adam: { rate: "0.01", decay: "0" },
  AdamW: { rate: "0.01", decay: "0.01" },
};

/** @param {HTMLCanvasElement} canvas @param {Snapshot} snapshot @param {Settings} settings */
function drawBoundary(canvas, snapshot, settings) {
  const margins = snapshot.boundary?.map((probability) => probability - 0.5) ?? new Float64Array(64 * 64);
  const { context, width } = drawTiles(canvas, margins, 64, 1, { maxValue: 1, smooth: true });
  snapshot["train labels"]?.forEach((label, i) => {
    const positions = snapshot["train positions"];
    drawDot(context, [width * positions[2 * i], width * positions[2 * i + 1]], 3.5, classColours[label]);
  });
  const points = settings.data === "own" ? splitList(settings.points).map(Number) : [];
  for (let i = 0; i < points.length; i += 3) {
    drawDot(context, [(width * points[i]) / 100, (width * points[i + 1]) / 100], 6, classColours[Math.sign(points[i + 2])]);
  }
}

/** @param {HTMLCanvasElement} canvas @param {Float64Array} bins @param {Float64Array} range */
function drawHistogram(canvas, bins, range) {
  const { context, width, height } = resetCanvas(canvas);
  context.fillText(`${range[0]}`, 0, height - 1);
  context.textAlign = "right";
  context.fillText(`${range[1]}`, width, height - 1);
  context.fillStyle = palette.sky;
  const [binWidth, baseline, maxCount] = [width / bins.length, height - 13, Math.max(...bins)];
  bins.forEach((count, i) => context.fillRect(i * binWidth, baseline, binWidth - 1, (-baseline * count) / maxCount));
}

/** A row for each hidden layer. Creating rows is slow, so they are reused until the network's shape changes. */
function createLayerTable() {
  const element = createElement("table", { className: "lab-layers" });
  const createRow = (/** @type {number} */ aspectRatio) => ({
    neurons: createCanvas("neurons", aspectRatio),
    histogram: createCanvas("activations", 2.4),
    activationRms: new Text(),
    gradientRms: new Text(),
    gauge: createElement("progress", { max: 14, ariaHidden: "true" }), // in powers of ten, from 1e-12
  });
  let [shape, rows] = ["", /** @type {ReturnType<typeof createRow>[]} */ ([])];

  /** @param {Snapshot} snapshot @param {number} layerWidth */
  function draw(snapshot, layerWidth) {
    const activationRms = snapshot["activation rms"] ?? [];
    element.hidden = activationRms.length === 0;
    const columnCount = element.clientWidth < 500 ? 6 : Math.max(8, Math.ceil(layerWidth / 3));
    const newShape = [activationRms.length, layerWidth, columnCount].join();
    if (shape !== newShape) {
      shape = newShape;
      rows = Array.from(activationRms, () => createRow(columnCount / Math.ceil(layerWidth / columnCount)));
      fillTable(element, ["layer", "neurons", "activations", "gradient"], rows.map((row, i) => [
        `${i + 1}`,
        row.neurons,
        createElement("span", {}, row.activationRms, row.histogram),
        createElement("span", {}, row.gradientRms, row.gauge),
      ]));
    }
    rows.forEach((row, i) => {
      drawTiles(row.neurons, snapshot[`neurons ${i}`], 16, columnCount);
      drawHistogram(row.histogram, snapshot[`histogram ${i}`], snapshot.range);
    });
    rows.forEach((row, i) => { // a separate pass, since drawing after a text change forces a reflow
      const [activation, gradient] = [activationRms[i], snapshot["gradient rms"][i]];
      row.activationRms.data = activation < 0.01 ? activation.toExponential(1) : activation.toPrecision(2);
      row.gradientRms.data = gradient.toExponential(1);
      row.gauge.value = Number.isFinite(Math.log10(gradient)) ? Math.log10(gradient) + 12 : 0;
    });
  }
  return { element, draw };
}

/** @type {LabDefinition} */
const playgroundLab = {
  fields: {
    data: defineSelectField("data", "spirals", ["xor", "spirals", "own"]),
    pen: { ...defineSelectField("pen", "blue", ["blue", "orange"]), isLive: true },
    points: { kind: "points", defaultValue: "" },
    samples: defineLinearField("samples", 200, 20, 500, 20),
    noise: defineLinearField("noise", 0.05, 0, 0.6, 0.01),
    depth: defineLinearField("depth", 2, 0, 10),
    width: defineLinearField("width", 16, 1, 48),
    activation: defineSelectField("activation", "ReLU", ["none", "ReLU", "sigmoid", "tanh"]),
    norm: defineSelectField("norm", "off", ["off", "on"]),
    start: defineSelectField("start", "He", ["He", "Xavier", "normal", "constant"]),
    scale: {
      ...defineLogField("scale", 0.1, 0.001, 10, 0),
      isVisible: ({ start }) => start === "normal" || start === "constant",
    },
    optimizer: defineSelectField("optimizer", "Adam", Object.keys(playgroundOptimizerDefaults)),
    rate: defineLogField("rate", Number(playgroundOptimizerDefaults.Adam.rate), 0.0001, 100),
    dropout: defineLinearField("dropout", 0, 0, 0.9, 0.05),
    decay: defineLogField("decay", Number(playgroundOptimizerDefaults.Adam.decay), 0.00001, 1, 0),
    epochs: defineLinearField("epochs", 300, 10, 2000, 10),
    seed: defineLinearField("seed", 1, 0, 999),
  },
  optimizerDefaults: playgroundOptimizerDefaults,
  getMaxSpeed: (settings) => Number(settings.epochs) / 8,
  counterMessage: "epochCount",

  createView(store, getControl) {
    const [map, chart] = [createCanvas("boundary", 1), createCanvas("loss", 1.5)];
    const [scoreTable, layerTable] = [createElement("table"), createLayerTable()];
    const mapArea = createPointerArea(map, (position) => {
      const { data, points, pen } = store.getSettings();
      if (data === "own") store.updateSettings({ points: appendPoint(points, position, pen === "blue" ? 0 : 1) });
    });
    const removeLastPoint = () => store.updateSettings({ points: splitList(store.getSettings().points).slice(0, -3).join() });
    const pointEditor = createElement("div", { className: "lab-point-editor" },
      createElement("p", {}, translate("addPoints")),
      getControl("pen"),
      createButton("undo", removeLastPoint),
      createButton("clear", () => store.updateSettings({ points: "" })));
    return {
      aboveControls: [createPanel("boundary", mapArea, pointEditor), createPanel("loss", chart, scoreTable)],
      belowControls: [layerTable.element],
      draw(snapshot, settings) {
        pointEditor.hidden = mapArea.inert = settings.data !== "own"; // an inert area lets a swipe scroll
        drawBoundary(map, snapshot, settings);
        const splits = Object.entries(splitColours);
        const curves = splits.map(([split, colour]) => ({ y: snapshot[`${split} loss`], colour }));
        drawChart(chart, curves, Number(settings.epochs), [0.001, 0.01, 0.1, 1, 10], { isLog: true });
        layerTable.draw(snapshot, Number(settings.width));
        const getLatest = (/** @type {string} */ curve) => (snapshot.diverged ? undefined : snapshot[curve]?.at(-1));
        fillTable(scoreTable, ["data", "currentLoss", "accuracy"], splits.map(([split, colour]) => [
          createLegendEntry(split, colour),
          getLatest(`${split} loss`)?.toFixed(3) ?? "–",
          formatPercent(getLatest(`${split} accuracy`)),
        ]));
      },
    };
  },
};
