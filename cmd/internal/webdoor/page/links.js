// Real links, laid over the cells that stand for them, so that the browser opens, copies and shares them in its own way.

/** @import {Notes} from "../protocol.js" */

import { element, setVariables } from "./dom.js";

const holder = element("links", HTMLElement);
let shown = "";

// The session must not also get a press on a link as a click on its cells.
for (const type of ["mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu"]) {
  holder.addEventListener(type, (event) => event.stopPropagation());
}

/** @param {Notes} notes */
export function showLinks({ links = [], list }) {
  // A link that was replaced under a finger would lose its tap.
  const described = JSON.stringify([links, list]);
  if (described === shown) {
    return;
  }
  shown = described;

  const made = links.map(({ edges: [left, top, right, bottom], path }) => {
    const link = document.createElement("a");
    link.href = path;
    link.target = "_blank";
    link.setAttribute("aria-label", path.split("/").join(" ").trim());
    setVariables(link, { left, top, right, bottom });
    return link;
  });
  holder.classList.toggle("roomy", !list);
  holder.replaceChildren(...made);
}
