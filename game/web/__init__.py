"""The only code that touches the browser: the DOM, storage, timers and sound."""
