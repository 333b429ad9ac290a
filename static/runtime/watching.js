// PyScript searches every node that is added to the page for scripts and `py-` attributes, which
// slows every tap. Inside the runtime the bundler puts this class in place of the browser's own,
// so that it sees only what is added to the head or the body themselves.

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
