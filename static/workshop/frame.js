// The one script of the sandbox's frame. It starts the worker, and hands it the page's message.

onerror = () => parent.postMessage("failed", "*");

onmessage = ({ source, data: { url, ...parts }, ports }) => {
  if (source !== parent) return;
  onmessage = null;
  const worker = new Worker(url, { type: "module" });
  worker.onerror = () => parent.postMessage("failed", "*");
  worker.postMessage(parts, [...parts.files, ...ports]);
  Object.assign(window, { worker }); // so that it is not collected
};
