// The banner is the page's own line, over the screen.

import { element } from "./dom.js";

const NEWS_MS = 4000;

const banner = element("banner", HTMLElement);
let state = "";
let news = "";
let newsTimer = 0;

function draw() {
  const words = state || news;
  if (words !== banner.textContent) {
    banner.textContent = words;
    banner.hidden = words === "";
  }
}

/** @param {string} words What stays true until the next call, or "". */
export function showState(words) {
  state = words;
  draw();
}

/** @param {string} words What has just happened, or "" to take that away early. */
export function showNews(words) {
  news = words;
  draw();
  clearTimeout(newsTimer);
  if (words) {
    newsTimer = setTimeout(() => showNews(""), NEWS_MS);
  }
}
