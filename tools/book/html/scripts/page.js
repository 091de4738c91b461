// The side bar, the language switch, links to headings, copy buttons, and responsive tables.
"use strict";
{
  const messages = document.body.dataset;

  // The table of contents is a side bar on a wide screen (as in book.css), and collapsed on a narrow one.
  const initialiseSideBar = () => {
    const sideBar = /** @type {HTMLDetailsElement} */ (document.getElementById("side-bar"));
    const wideScreen = matchMedia("(min-width: 64rem)");
    const resetSideBar = () => (sideBar.open = wideScreen.matches);
    wideScreen.addEventListener("change", resetSideBar);
    sideBar.querySelector("nav")?.addEventListener("click", resetSideBar);
    sideBar.addEventListener("toggle", () => {
      const currentLink = /** @type {HTMLElement | null} */ (sideBar.querySelector("[aria-current]"));
      sideBar.scrollTop = (currentLink?.offsetTop ?? 0) - sideBar.clientHeight / 3;
    });
    resetSideBar();
  };

  // The switch keeps the query string, and the heading or glossary entry that is being read.
  const initialiseLanguageSwitch = () => {
    const link = /** @type {HTMLAnchorElement} */ (document.getElementById("language-switch"));
    const anchors = [...document.querySelectorAll("main > :is(h1, h2, h3, h4, h5, h6)[id], main dt > [id]")];
    const fragments = link.dataset.fragments?.split(" ") ?? anchors.map((anchor) => `#${anchor.id}`);
    const updateLink = () => {
      const index = anchors.findLastIndex((anchor) => anchor.getBoundingClientRect().top < 100);
      link.search = location.search;
      if (anchors.length === 0) link.hash = location.hash; // a line of a source file
      else link.hash = index > 0 ? (fragments[index] ?? "") : "";
    };
    for (const type of ["pointerdown", "click"]) link.addEventListener(type, updateLink);
  };

  const addPermalinks = () => {
    for (const heading of document.querySelectorAll("main :is(h2, h3)[id]")) {
      const properties = { href: `#${heading.id}`, className: "permalink", ariaLabel: heading.textContent };
      heading.append(Object.assign(document.createElement("a"), properties));
    }
  };

  /** Leaves out the comments of a shell command, which zsh would take for arguments. @param {Element} listing */
  const getCopyText = (listing) => {
    const code = /** @type {Element} */ (listing.querySelector("code")?.cloneNode(true));
    if (!code.matches(".bash") || listing.matches("#L")) return code.textContent;
    for (const comment of code.querySelectorAll(".co")) comment.remove();
    return code.textContent.replace(/ +$/gm, "");
  };

  const addCopyButtons = () => {
    for (const listing of document.querySelectorAll("div.sourceCode")) {
      const button = Object.assign(document.createElement("button"), { className: "copy", textContent: messages.copy });
      button.addEventListener("click", async () => {
        await navigator.clipboard.writeText(getCopyText(listing));
        button.textContent = messages.copied ?? "";
        setTimeout(() => (button.textContent = messages.copy ?? ""), 1500);
      });
      listing.prepend(button);
    }
  };

  // A table that overflows gets less padding. If it still does, each row becomes a card with a heading over each cell.
  const makeTablesResponsive = () => {
    const tables = [...document.querySelectorAll("table")];
    for (const table of tables) {
      const headings = table.rows[0].cells;
      for (const cell of table.querySelectorAll("td")) cell.dataset.heading = headings[cell.cellIndex].textContent;
    }
    const fitTables = () => {
      for (const table of tables) {
        table.className = "";
        for (const layout of ["tight", "cards"]) {
          if (table.offsetWidth > (table.parentElement?.clientWidth ?? 0) + 1) table.className = layout;
        }
      }
    };
    fitTables();
    document.fonts.ready.then(fitTables);
    addEventListener("resize", fitTables);
    addEventListener("toggle", fitTables, { capture: true });
  };

  // A search result links to the details element that contains its match.
  const openLinkedDetails = () => {
    const target = document.getElementById(location.hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
  };

  initialiseSideBar();
  initialiseLanguageSwitch();
  addPermalinks();
  addCopyButtons();
  openLinkedDetails();
  makeTablesResponsive();
}
