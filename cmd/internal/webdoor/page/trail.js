// The page has at most two entries in the browser's history: the menu, and wherever the player is beyond it.
// The server keeps the screens in between, and may ask before it leaves one. So Back is passed
// on to it and undone, and the history then follows whatever the server shows.

const INSIDE = "inside";

function isOnInnerEntry() {
  return history.state === INSIDE;
}

// The address bar's path and query, without the name of whoever is here.
function linkInBar() {
  const link = new URL(location.href);
  link.searchParams.delete("name");
  return link.pathname + link.search;
}

export class Trail {
  #goBack;
  #path = linkInBar();
  #inside = isOnInnerEntry();
  // The page itself is moving through the history, so the next arrival is not the player's doing.
  #moving = false;

  /** @param {() => boolean} goBack Asks for the screen before this one, and reports whether it could. */
  constructor(goBack) {
    this.#goBack = goBack;
    addEventListener("popstate", () => this.#arrive());
  }

  // The address that leads back to where the player is.
  get path() {
    return this.#path;
  }

  // Reports whether this tab has shown the screen at that address, even if that was before a reload.
  get isInside() {
    return this.#inside;
  }

  /** @param {{path: string, inside: boolean}} place A path of "" keeps the address. */
  follow({ path, inside }) {
    this.#path = path || this.#path;
    this.#inside = inside;
    this.#settle();
  }

  #arrive() {
    const wentBack = !this.#moving && this.#inside && !isOnInnerEntry();
    this.#moving = false;
    if (!wentBack) {
      this.#settle();
    } else if (this.#goBack()) {
      this.#move(1); // A new entry would not do: browsers skip those that are made without a tap.
    }
  }

  /** @param {number} entries */
  #move(entries) {
    this.#moving = true;
    history.go(entries);
  }

  // The address bar always has a link to share, without the name of whoever is here.
  #settle() {
    if (this.#moving) {
      return;
    }
    if (this.#inside && !isOnInnerEntry()) {
      history.replaceState(null, "", "/");
      history.pushState(INSIDE, "", this.#path);
    } else if (!this.#inside && isOnInnerEntry()) {
      this.#move(-1);
    } else if (this.#path !== location.pathname + location.search) {
      history.replaceState(history.state, "", this.#path);
    }
  }
}
