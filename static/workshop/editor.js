// The editor, which is CodeMirror. Python uses it as the `Editor` of game/workshop/ports.py.

import * as commands from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { Compartment, EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @type {Record<string, import("@codemirror/view").Command>} */
const COMMANDS = {
  undo: commands.undo,
  redo: commands.redo,
  indent: commands.indentMore,
  dedent: commands.indentLess,
};
const AT_FAULT = Decoration.line({ class: "at-fault" });

/** @type {import("@codemirror/state").StateEffectType<number | undefined>} */
const markLine = StateEffect.define();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const marking = effects.find((effect) => effect.is(markLine));
    if (!marking) return docChanged ? Decoration.none : marks;
    return marking.value
      ? Decoration.set(AT_FAULT.range(newDoc.line(marking.value).from))
      : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Tells Python, but only once the editor has finished its update. @param {string} news */
function tell(news) {
  queueMicrotask(() => dispatchEvent(new Event(`gorila:${news}`)));
  return true;
}

/** @param {number} longest in characters */
export function createEditor(longest) {
  const labelling = new Compartment();
  let label = "";
  const labelled = () => EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" });
  const extensions = [
    pythonLanguage,
    syntaxHighlighting(classHighlighter),
    indentUnit.of("    "),
    indentOnInput(),
    bracketMatching(),
    lineNumbers(),
    commands.history(),
    markedLine,
    keymap.of([
      { key: "Mod-Enter", run: () => true }, // the page runs the bot
      ...commands.defaultKeymap,
      ...commands.historyKeymap,
      commands.indentWithTab,
    ]),
    EditorState.changeFilter.of(
      ({ newDoc, startState }) =>
        newDoc.length <= Math.max(longest, startState.doc.length) || !tell("too-long"),
    ),
    EditorView.updateListener.of(({ docChanged }) => docChanged && tell("edited")),
  ];
  const view = new EditorView();

  // A key below the editor must not take the focus, or a tablet's keyboard would close.
  addEventListener("mousedown", (event) => {
    if (/** @type {Element} */ (event.target).closest?.("[data-key]")) event.preventDefault();
  });

  return {
    text: () => view.state.doc.toString(),
    /** @param {string} doc */
    open: (doc) =>
      view.setState(
        EditorState.create({ doc, extensions: [extensions, labelling.of(labelled())] }),
      ),
    /** @param {number | undefined} line */
    mark: (line) => view.dispatch({ effects: markLine.of(line) }),
    /** @param {string} key */
    press(key) {
      if (key in COMMANDS) COMMANDS[key](view);
      else view.dispatch(view.state.replaceSelection(key), { userEvent: "input.type" });
      view.focus();
    },
    /** @type {(parent: Element, name: string) => void} */
    attach(parent, name) {
      if (view.dom.parentNode !== parent) parent.append(view.dom);
      if (name === label) return;
      label = name;
      view.dispatch({ effects: labelling.reconfigure(labelled()) });
    },
  };
}
