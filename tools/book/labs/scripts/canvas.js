// Canvas drawing helpers.
/* exported palette, formatPercent, createLegendEntry, createCanvas, drawDot, drawTiles, drawChart */

// The colours of the book's figures.
const palette = {
  blue: "#0072b2", vermilion: "#d55e00", orange: "#e69f00", green: "#009e73", sky: "#56b4e9", purple: "#cc79a7",
};

/** @param {number | undefined} fraction */
function formatPercent(fraction) {
  return fraction === undefined ? "–" : `${(100 * fraction).toFixed(1)}%`;
}

/** @param {string} messageKey @param {string} colour */
function createLegendEntry(messageKey, colour) {
  const dot = createElement("i");
  dot.style.background = colour;
  return createElement("span", { className: "lab-legend" }, dot, translate(messageKey));
}

/** @param {string} messageKey of the accessible name @param {number} aspectRatio */
function createCanvas(messageKey, aspectRatio) {
  const canvas = createElement("canvas", { role: "img", ariaLabel: translate(messageKey) });
  canvas.style.aspectRatio = `${aspectRatio}`;
  return canvas;
}

/** Clears `canvas`, and returns a context that draws in CSS pixels and the text colour. @param {HTMLCanvasElement} canvas */
function resetCanvas(canvas) {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  for (const [dimension, length] of /** @type {const} */ ([["width", width], ["height", height]])) {
    const pixelCount = Math.round(length * devicePixelRatio);
    if (canvas[dimension] !== pixelCount) canvas[dimension] = pixelCount; // an assignment forces a reflow
  }
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.reset();
  context.scale(devicePixelRatio, devicePixelRatio);
  const textColour = getComputedStyle(canvas).color;
  Object.assign(context,
    { fillStyle: textColour, strokeStyle: textColour, lineJoin: "round", lineCap: "round", font: "12px sans-serif" });
  return { context, width, height, textColour };
}

/** @param {CanvasRenderingContext2D} context @param {number[][]} points @param {string} colour */
function drawLine(context, points, colour, lineWidth = 2) {
  Object.assign(context, { strokeStyle: colour, lineWidth }).beginPath();
  for (const [x, y] of points) context.lineTo(x, y);
  context.stroke();
}

/** @param {CanvasRenderingContext2D} context @param {number[]} centre @param {number} radius @param {string} colour */
function drawDot(context, [x, y], radius, colour) {
  Object.assign(context, { fillStyle: colour, strokeStyle: "white", lineWidth: 1 }).beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fill();
  context.stroke();
}

/**
 * Draws square row-major images in a grid. Positive values are vermilion, and negative values blue.
 * @param {HTMLCanvasElement} canvas @param {Float64Array} values
 * @param {number} tileSize the side of one image @param {number} columnCount
 * @param {{maxValue?: number, smooth?: boolean}} style `maxValue` is opaque; by default, each image's largest magnitude
 */
function drawTiles(canvas, values, tileSize, columnCount, { maxValue, smooth = false } = {}) {
  const surface = resetCanvas(canvas);
  const [tileCount, gap] = [values.length / tileSize ** 2, columnCount > 1 ? surface.width / 100 : 0];
  const stride = (surface.width + gap) / columnCount;
  const atlas = new ImageData(tileSize, tileSize * tileCount);
  const pixels = new DataView(atlas.data.buffer);
  for (let tile = 0; tile < tileCount; tile++) {
    const tileValues = values.subarray(tile * tileSize ** 2, (tile + 1) * tileSize ** 2);
    const scale = maxValue ?? tileValues.reduce((max, value) => Math.max(max, Math.abs(value)), 1e-30);
    tileValues.forEach((value, i) => {
      const opacity = Math.min(255, (255 * Math.abs(value)) / scale);
      pixels.setUint32(4 * (tile * tileSize ** 2 + i), (value > 0 ? 0xd55e0000 : 0x0072b200) | opacity);
    });
  }
  const source = createElement("canvas", { width: atlas.width, height: atlas.height });
  source.getContext("2d")?.putImageData(atlas, 0, 0);
  Object.assign(surface.context, { imageSmoothingEnabled: smooth, fillStyle: "#8881" });
  for (let tile = 0; tile < tileCount; tile++) {
    const [x, y, size] = [(tile % columnCount) * stride, Math.floor(tile / columnCount) * stride, stride - gap];
    surface.context.fillRect(x, y, size, size);
    surface.context.drawImage(source, 0, tile * tileSize, tileSize, tileSize, x, y, size, size);
  }
  return surface;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {{y?: Float64Array, x?: Float64Array, colour: string}[]} curves `x` defaults to 0, 1, 2...
 * @param {number} maxX @param {number[]} ticks of the y axis, ascending; they also set its range
 * @param {{isLog?: boolean, formatTick?: (tick: number) => string}} yAxis
 */
function drawChart(canvas, curves, maxX, ticks, { isLog = false, formatTick = String } = {}) {
  const { context, width, height } = resetCanvas(canvas);
  const transform = (/** @type {number} */ y) => (isLog ? Math.log(Math.max(y, 1e-300)) : y);
  const [low, high] = [transform(ticks[0]), transform(ticks[ticks.length - 1])];
  const [left, right, top, bottom] = [44, width - 16, 8, height - 20];
  const toCanvasX = (/** @type {number} */ x) => left + ((right - left) * x) / maxX;
  const toCanvasY = (/** @type {number} */ y) => bottom - ((bottom - top) * (transform(y) - low)) / (high - low);
  Object.assign(context, { textAlign: "right", textBaseline: "middle" });
  for (const tick of ticks) {
    drawLine(context, [[left, toCanvasY(tick)], [right, toCanvasY(tick)]], "#8884", 1);
    context.fillText(formatTick(tick), left - 5, toCanvasY(tick));
  }
  context.textAlign = "center";
  for (const x of [0, Math.round(maxX / 2), maxX]) context.fillText(`${x}`, toCanvasX(x), bottom + 12);
  context.beginPath();
  context.rect(left - 1, top - 2, right - left + 2, bottom - top + 4);
  context.clip();
  for (const { x, y = [], colour } of curves) {
    drawLine(context, Array.from(y, (value, i) => [toCanvasX(x?.[i] ?? i), toCanvasY(value)]), colour);
  }
}
