// A page is one state, and a function that draws it. Nothing else touches the document.

import { drawInto, html } from "./dom.js";

export class Page {
  /** `draw` is given this page, and reads only its `state`. */
  constructor(root, state, draw) {
    this.state = { notices: [], ...state };
    const show = drawInto(root);
    this.draw = () => {
      show(draw(this), drawNotices(this));
      this.drawn();
    };
  }

  drawn() {}

  set(changes) {
    this.state = { ...this.state, ...changes };
    this.draw();
  }

  /** Changes that come faster than a slow phone can draw them are drawn as one. */
  setSoon(changes) {
    this.state = { ...this.state, ...changes };
    this.drawing ||= requestAnimationFrame(() => {
      this.drawing = null;
      this.draw();
    });
  }

  notify(message, seconds = 5) {
    const notice = { message };
    this.set({ notices: [...this.state.notices.filter((one) => one.message !== message).slice(-1), notice] });
    setTimeout(() => this.dismiss(notice), seconds * 1000);
  }

  dismiss(notice) {
    this.set({ notices: this.state.notices.filter((one) => one !== notice) });
  }
}

function drawNotices(page) {
  const notices = page.state.notices.map((notice) => html("p.notice", { onclick: () => page.dismiss(notice) }, notice.message));
  return html("div.notices", { role: "alert" }, notices);
}
