// The valley lab's settings and view.
/* exported valleyLab */

/** @type {Record<string, {colour: string, rate: number, decayRates?: Record<string, number>}>} */
const valleyOptimizers = {
  SGD: { colour: palette.blue, rate: 0.9 },
  Momentum: { colour: palette.vermilion, rate: 0.1, decayRates: { alpha: 0.9 } },
  Nesterov: { colour: palette.orange, rate: 0.1, decayRates: { alpha: 0.9 } },
  AdaGrad: { colour: palette.green, rate: 1.5 },
  RMSProp: { colour: palette.sky, rate: 0.1, decayRates: { rho: 0.99 } },
  Adam: { colour: palette.purple, rate: 0.3, decayRates: { beta1: 0.9, beta2: 0.999 } },
};

/** @returns {Fields} */
function defineOptimizerFields() {
  return Object.fromEntries(Object.entries(valleyOptimizers).flatMap(([name, { rate, decayRates = {} }]) => {
    const isVisible = (/** @type {Settings} */ settings) => splitList(settings.race).includes(name);
    return [
      [`${name}_rate`, { ...defineLogField(`${name} eta`, rate, 0.001, 10), isVisible }],
      ...Object.entries(decayRates).map(([key, value]) =>
        [`${name}_${key}`, { ...defineLinearField(`${name} ${key}`, value, 0, 0.999, 0.001), isVisible }]),
    ];
  }));
}

const valleyViewportSize = 16; // the side of the visible square, in the valley's units

/** @param {HTMLCanvasElement} canvas @param {Snapshot} snapshot @param {string[]} names @param {number} stretch */
function drawValley(canvas, snapshot, names, stretch) {
  const { context, width, height, textColour } = resetCanvas(canvas);
  const scale = width / valleyViewportSize;
  const toCanvas = (/** @type {number} */ x, /** @type {number} */ y) => [width / 2 + scale * x, height / 2 - scale * y];
  const angle = -Math.atan2(snapshot.axis[1], snapshot.axis[0]);
  Object.assign(context, { strokeStyle: "#8885", fillStyle: "#0072b203" });
  for (let contour = 1; contour <= 16; contour++) {
    const radius = 0.75 * scale * contour;
    context.beginPath();
    context.ellipse(width / 2, height / 2, radius * Math.sqrt(stretch), radius, angle, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
  }
  for (const y of [-0.25, 0.25]) drawLine(context, [toCanvas(-0.25, -y), toCanvas(0.25, y)], textColour); // the minimum
  drawDot(context, toCanvas(snapshot.start[0], snapshot.start[1]), 7, textColour);
  for (const name of names) {
    const path = Array.from(snapshot[`${name} x`], (x, i) => toCanvas(x, snapshot[`${name} y`][i]));
    drawLine(context, path, valleyOptimizers[name].colour, 1.5);
    drawDot(context, path[path.length - 1], 5, valleyOptimizers[name].colour);
  }
}

/** @param {Snapshot} snapshot @param {string} name of an optimizer */
function describeOutcome(snapshot, name) {
  for (const outcome of ["diverged", "arrived"]) {
    const steps = snapshot[`${name} ${outcome}`];
    if (steps) return createElement("span", { className: outcome }, translate(outcome, steps[0]));
  }
  return translate(snapshot[`${name} passing`] ? "passing" : "notArrived");
}

/** @type {LabDefinition} */
const valleyLab = {
  fields: {
    stretch: defineLogField("stretch", 20, 1, 10000),
    turn: defineLinearField("turn", 0, -90, 90),
    steps: defineLinearField("steps", 100, 10, 1000, 10),
    x: defineLinearField(undefined, -7, -12, 12, 0.01),
    y: defineLinearField(undefined, 2, -12, 12, 0.01),
    race: defineCheckboxField("race", "SGD", Object.keys(valleyOptimizers)),
    ...defineOptimizerFields(),
  },
  getMaxSpeed: (settings) => Number(settings.steps) / 8,
  counterMessage: "stepCount",
  keepsStep: true,

  createView(store) {
    const [map, chart, table] = [createCanvas("valleyMap", 1), createCanvas("height", 1.7), createElement("table")];
    let [cos, sin] = [1, 0]; // of the valley's rotation; the settings x and y are in its unrotated frame
    const mapArea = createPointerArea(map, (position) => {
      const [x, y] = [(position[0] - 0.5) * valleyViewportSize, (0.5 - position[1]) * valleyViewportSize];
      store.updateSettings({ x: (cos * x + sin * y).toFixed(2), y: (cos * y - sin * x).toFixed(2) });
    }, { swipeScrolls: true });
    return {
      aboveControls: [createPanel("valleyMap", mapArea), createPanel("height", chart, table)],
      belowControls: [],
      draw(snapshot, settings) {
        [cos, sin] = snapshot.axis;
        const names = splitList(settings.race);
        drawValley(map, snapshot, names, Number(settings.stretch));
        const curves = names.map((name) => ({ y: snapshot[`${name} batch loss`], colour: valleyOptimizers[name].colour }));
        const formatTick = (/** @type {number} */ tick) => tick.toExponential().replace("+", "");
        drawChart(chart, curves, Number(settings.steps), [1e-9, 1e-6, 1e-3, 1, 1e3], { isLog: true, formatTick });
        fillTable(table, ["optimizer", "currentHeight", "result"], names.map((name, i) => [
          createLegendEntry(name, curves[i].colour),
          curves[i].y.at(-1)?.toExponential(1) ?? "",
          describeOutcome(snapshot, name),
        ]));
      },
    };
  },
};
