// Restores each history entry's scroll position and open details elements. Browsers do not do so for a file:// page.
"use strict";
{
  /**
   * The position is relative to a child of main, since a lab above it may be shorter when the page loads again.
   * @typedef {{isOpen: boolean[], anchorIndex: number, anchorTop: number}} ViewState
   */

  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const detailsElements = [...main.querySelectorAll("details")];

  // The same page can be in the history twice, so each entry has its own storage key.
  const getStorageKey = () => {
    if (!history.state?.storageKey) history.replaceState({ ...history.state, storageKey: `view-${Math.random()}` }, "");
    return String(history.state.storageKey);
  };
  let storageKey = getStorageKey();
  addEventListener("popstate", () => (storageKey = getStorageKey()));

  const saveState = () => {
    // A sticky element is always in view, so it says nothing about the position.
    const anchorIndex = [...main.children].findIndex((child) =>
      child.getBoundingClientRect().bottom > 0 && getComputedStyle(child).position !== "sticky");
    /** @type {ViewState} */
    const state = {
      isOpen: detailsElements.map((details) => details.open),
      anchorIndex,
      anchorTop: main.children[anchorIndex]?.getBoundingClientRect().top,
    };
    sessionStorage.setItem(storageKey, JSON.stringify(state));
  };
  addEventListener("pagehide", saveState);
  addEventListener("click", saveState, { capture: true }); // a link to a fragment leaves the entry with no pagehide

  /** @param {ViewState} state */
  const restoreState = ({ isOpen, anchorIndex, anchorTop }) => {
    detailsElements.forEach((details, index) => (details.open = isOpen[index]));
    const anchor = main.children[anchorIndex];
    if (!anchor) return;
    // Figures and labs change height as they load, so the position is held until the reader acts or five seconds pass.
    const observer = new ResizeObserver(() => scrollBy(0, anchor.getBoundingClientRect().top - anchorTop));
    const stopHolding = () => observer.disconnect();
    addEventListener("load", () => requestAnimationFrame(() => { // after the browser's own attempt
      observer.observe(main);
      for (const type of ["wheel", "pointerdown", "keydown", "popstate"]) addEventListener(type, stopHolding);
      setTimeout(stopHolding, 5000);
    }));
  };

  const savedState = sessionStorage.getItem(storageKey);
  if (savedState) restoreState(JSON.parse(savedState));
}
