// Creates a lab's buttons, panels and tables, and a control for each setting.
/* exported createButton, createPanel, fillTable, createControls */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Partial<HTMLElementTagNameMap[Tag]>} properties @param {(Node | string)[]} children
 */
function createElement(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return /** @type {HTMLElementTagNameMap[Tag]} */ (element);
}

/** @param {string} messageKey @param {() => void} onclick */
function createButton(messageKey, onclick) {
  return createElement("button", { type: "button", name: messageKey, onclick }, translate(messageKey));
}

/** @param {string} messageKey of the heading @param {(Node | string)[]} children */
function createPanel(messageKey, ...children) {
  return createElement("div", { className: "lab-panel" }, createElement("b", {}, translate(messageKey)), ...children);
}

/** @param {HTMLTableElement} table @param {string[]} headingKeys @param {(Node | string)[][]} rows */
function fillTable(table, headingKeys, rows) {
  table.replaceChildren(
    createElement("tr", {}, ...headingKeys.map((key) => createElement("th", {}, translate(key)))),
    ...rows.map((cells) => createElement("tr", {}, ...cells.map((cell) => createElement("td", {}, cell)))),
  );
}

/** @typedef {{inputs: Node[], setValue: (value: string) => void}} Control */

/**
 * A slider, and a text box for an exact value.
 * @param {NumberField} field @param {string} ariaLabel @param {(value: string) => void} onChange @returns {Control}
 */
function createNumberControl({ min, max, step, logMin }, ariaLabel, onChange) {
  const [low, high, increment] = logMin ? [Math.log10(logMin), Math.log10(max), 0.05] : [min, max, step];
  const box = createElement("input", { type: "number", min: `${min}`, max: `${max}`, step: "any", ariaLabel });
  const slider = createElement("input", { type: "range", min: `${low}`, max: `${high}`, step: `${increment}`, ariaLabel });
  const commitSlider = () => {
    if (!logMin) onChange(slider.value);
    else onChange(slider.valueAsNumber < low + increment / 2 ? `${min}` : (10 ** slider.valueAsNumber).toPrecision(2));
  };
  const setSlider = (/** @type {string} */ value) => {
    slider.value = logMin ? `${Math.log10(Math.max(Number(value), logMin))}` : value;
  };
  slider.oninput = commitSlider;
  box.onchange = () => onChange(box.value);
  box.onkeydown = (event) => { // the browser's own step would be 1, whatever the range
    const direction = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!direction) return;
    event.preventDefault();
    if (box.value !== "") setSlider(box.value);
    slider.stepUp(direction);
    commitSlider();
  };
  const setValue = (/** @type {string} */ value) => {
    box.value = slider.ariaValueText = value;
    setSlider(value);
  };
  return { inputs: [box, slider], setValue };
}

/** @param {ChoiceField} field @param {string} ariaLabel @param {(value: string) => void} onChange @returns {Control} */
function createChoiceControl({ kind, options }, ariaLabel, onChange) {
  if (kind === "select") {
    const select = createElement("select", { ariaLabel }, ...options.map((value) => new Option(translate(value), value)));
    select.onchange = () => onChange(select.value);
    return { inputs: [select], setValue: (value) => (select.value = value) };
  }
  const onchange = () => onChange(boxes.filter((box) => box.checked).map((box) => box.value).join());
  /** @type {HTMLInputElement[]} */
  const boxes = options.map((value) => createElement("input", { type: "checkbox", value, onchange }));
  return {
    inputs: boxes.map((box) => createElement("label", {}, box, translate(box.value))),
    setValue: (value) => boxes.forEach((box) => (box.checked = splitList(value).includes(box.value))),
  };
}

/** @param {Fields} fields @param {SettingsStore} store */
function createControls(fields, store) {
  const controls = Object.entries(fields).flatMap(([key, field]) => {
    if (!field.label || field.kind === "points") return [];
    const label = field.label.split(" ").map((messageKey) => translate(messageKey)).join(" ");
    const onChange = (/** @type {string} */ value) => store.updateSettings({ [key]: value });
    const { inputs, setValue } =
      field.kind === "number" ? createNumberControl(field, label, onChange) : createChoiceControl(field, label, onChange);
    const element = createElement("div", { className: `lab-${field.kind}` }, createElement("span", {}, label), ...inputs);
    element.dataset.setting = key;
    // The URL is the only source of values: a browser must not restore its own after Back.
    for (const input of element.querySelectorAll("input, select")) input.setAttribute("autocomplete", "off");
    return [{ key, field, element, setValue }];
  });
  return {
    element: createElement("div", { className: "lab-controls" }, ...controls.map((control) => control.element)),
    getControl: (/** @type {string} */ key) => controls.find((control) => control.key === key)?.element ?? "",
    showSettings(/** @type {Settings} */ settings) {
      for (const { key, field, element, setValue } of controls) {
        element.hidden = field.isVisible?.(settings) === false;
        setValue(settings[key]);
      }
    },
  };
}
