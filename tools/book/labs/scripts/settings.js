// Declares and validates a lab's settings, and stores them in the URL.
/* exported defineLinearField, defineLogField, defineSelectField, defineCheckboxField, applyChanges, parseSettings,
   saveSettingsInUrl, splitList, appendPoint */

const maxPointCount = 500;

/**
 * @param {string | undefined} label @param {number} defaultValue @param {number} min @param {number} max
 * @returns {NumberField}
 */
function defineLinearField(label, defaultValue, min, max, step = 1) {
  return { kind: "number", label, defaultValue: String(defaultValue), min, max, step };
}

/** @param {string} label @param {number} defaultValue @param {number} logMin @param {number} max @returns {NumberField} */
function defineLogField(label, defaultValue, logMin, max, min = logMin) {
  return { ...defineLinearField(label, defaultValue, min, max, 0), logMin };
}

/** @param {string} label @param {string} defaultValue @param {string[]} options @returns {ChoiceField} */
function defineSelectField(label, defaultValue, options) {
  return { kind: "select", label, defaultValue, options };
}

/** @param {string} label @param {string} defaultValue @param {string[]} options @returns {ChoiceField} */
function defineCheckboxField(label, defaultValue, options) {
  return { kind: "checkboxes", label, defaultValue, options };
}

/** @param {string} text comma-separated */
function splitList(text) {
  return text === "" ? [] : text.split(",");
}

/** @param {string} points triples of x, y and tag @param {number[]} position from 0 to 1 @param {number} tag */
function appendPoint(points, position, tag) {
  return [...splitList(points), 100 * position[0], 100 * position[1], tag].join();
}

/** The nearest valid value, or undefined if `text` cannot be parsed. @param {Field} field @param {string} text */
function sanitizeValue(field, text) {
  if (field.kind === "number") {
    if (text.trim() === "" || Number.isNaN(Number(text))) return undefined;
    const value = Math.min(Math.max(Number(text), field.min), field.max);
    return String(Number(value.toFixed(field.step >= 1 ? 0 : 9)));
  }
  if (field.kind === "points") {
    const numbers = splitList(text).slice(0, 3 * maxPointCount).map(Number);
    if (numbers.length % 3 !== 0 || numbers.some(Number.isNaN)) return undefined;
    return numbers.map((value) => Math.round(Math.min(Math.max(value, 0), 100))).join();
  }
  if (field.kind === "select") return field.options.includes(text) ? text : undefined;
  return field.options.filter((option) => splitList(text).includes(option)).join() || undefined;
}

/**
 * Returns `previous` with the valid `changes`. Every setting passes through here, so the C++ receives only values
 * within its limits. A new optimizer brings its own defaults; for the page's optimizer, those are the page's `preset`.
 * @param {LabDefinition} lab @param {Settings} changes @param {Settings} previous @param {Settings} preset
 * @returns {Settings}
 */
function applyChanges({ fields, optimizerDefaults = {} }, changes, previous = {}, preset = {}) {
  const { optimizer } = changes;
  const defaults = optimizer === previous.optimizer ? undefined : optimizerDefaults[optimizer];
  return Object.fromEntries(Object.entries(fields).map(([key, field]) => {
    const requested = key in changes ? sanitizeValue(field, changes[key]) : undefined;
    const implied = defaults?.[key] && (optimizer === preset.optimizer ? preset[key] : defaults[key]);
    return [key, requested ?? implied ?? previous[key] ?? field.defaultValue];
  }));
}

/** Parses the keys that start with `prefix`, as in "?valley.turn=45". @returns {Settings} */
function parseSettings(query = "", prefix = "") {
  const entries = [...new URLSearchParams(query)].filter(([key]) => key.startsWith(prefix));
  return Object.fromEntries(entries.map(([key, value]) => [key.slice(prefix.length), value]));
}

/** Writes the settings that differ from `defaults`. @param {string} name @param {Settings} settings @param {Settings} defaults */
function saveSettingsInUrl(name, settings, defaults) {
  const query = new URLSearchParams(location.search);
  for (const [key, value] of Object.entries(settings)) {
    if (value === defaults[key]) query.delete(`${name}.${key}`);
    else query.set(`${name}.${key}`, value);
  }
  const search = String(query).replaceAll("%2C", ",");
  history.replaceState(history.state, "", `${location.pathname}${search && "?"}${search}#lab-${name}`);
}
