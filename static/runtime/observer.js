// A narrower MutationObserver for PyScript, which otherwise searches every node that is added to
// the page for scripts and `py-` attributes, and so slows every tap. This one sees only what is
// added to the head or the body themselves. The bundler puts it in place of the browser's own.

export class MutationObserver {
  /** @param {MutationCallback} callback */
  constructor(callback) {
    this.real = new self.MutationObserver(callback);
  }

  observe() {
    this.real.observe(document.head, { childList: true });
    this.real.observe(document.body, { childList: true });
  }
}
