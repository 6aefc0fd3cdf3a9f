import "./editor.css";
import type { JSX, RefObject, TargetedEvent, TargetedKeyboardEvent } from "preact";
import { useMemo, useRef } from "preact/hooks";

// In order: a comment, a quotation, a key, a number, punctuation.
const token = /((?:^|\s)#.*)|("(?:[^"\\]|\\.)*")|((?<=(?:^|[{,]|^\s*-)\s*)\w+(?=:(?:\s|$)))|((?<![\w/+-])\d+(?![\w/]))|([[\]{},]|^---|(?<=^\s*)-)/g;
const tones = ["comment", "quoted", "key", "number", "mark"];
const longestColoured = 500;

function coloured(text: string): (string | JSX.Element)[] {
  const parts: (string | JSX.Element)[] = [];
  let at = 0;
  for (const match of text.length > longestColoured ? [] : text.matchAll(token)) {
    const tone = tones[match.slice(1).findIndex(Boolean)] ?? "";
    parts.push(text.slice(at, match.index), <span class={`yaml-${tone}`}>{match[0]}</span>);
    at = match.index + match[0].length;
  }
  return [...parts, text.slice(at)];
}

function Line({ text, faulty }: { text: string; faulty: boolean }): JSX.Element {
  return useMemo(() => <div class={faulty ? "faulty" : undefined}>{coloured(text)}</div>, [text, faulty]);
}

/** type replaces the selection as typing would, so that the browser's undo still works. */
function type(text: string): void {
  // Deprecated, but nothing else edits a textarea and keeps its history
  document.execCommand(text === "" ? "delete" : "insertText", false, text);
}

const startOfLine = (text: string, at: number): number => (at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1);

/** shift indents the selected lines, or takes their indentation away. */
function shift(area: HTMLTextAreaElement, out: boolean): void {
  const { value, selectionStart, selectionEnd } = area;
  const start = startOfLine(value, selectionStart);
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end);
  const shifted = out ? lines.replace(/^ {1,2}/gm, "") : lines.replace(/^/gm, "  ");
  if (shifted !== lines) {
    area.setSelectionRange(start, end);
    type(shifted);
    const caret = Math.max(start, selectionStart + shifted.length - lines.length);
    area.setSelectionRange(...((selectionStart === selectionEnd ? [caret, caret] : [start, start + shifted.length]) as [number, number]));
  }
}

function newLine(area: HTMLTextAreaElement): void {
  const before = area.value.slice(startOfLine(area.value, area.selectionStart), area.selectionStart);
  // After "- name: A" comes another key of that item, and after "- {…}" another item.
  const indent = /^ *(?:- (?=\w+:))?/.exec(before)?.[0].length ?? 0;
  type(`\n${" ".repeat(indent + (/[:|]$/.test(before) ? 2 : 0))}`);
}

/** showLine puts the caret on a line, counted from 1, and scrolls to it. */
export function showLine(area: HTMLTextAreaElement | null, line: number, focus: boolean): void {
  if (!area) {
    return;
  }
  const at = area.value.split("\n", line).join("\n").length;
  if (focus) {
    area.focus({ preventScroll: true });
  }
  area.setSelectionRange(at, at);
  area.previousElementSibling?.children[line - 1]?.scrollIntoView({ block: focus ? "center" : "start" });
}

interface EditorProps {
  text: string;
  faulty: number[];
  area: RefObject<HTMLTextAreaElement | null>;
  onText: (text: string) => void;
  onCaret: (line: number) => void;
}

/** Editor is a transparent textarea over a coloured, numbered copy of its text. */
export function Editor({ text, faulty, area, onText, onCaret }: EditorProps): JSX.Element {
  // Tab indents only once the player has typed or clicked here, so that it never traps someone who is tabbing through.
  const tabIndents = useRef(false);
  const onKeyDown = (event: TargetedKeyboardEvent<HTMLTextAreaElement>): void => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.key === "Shift") {
      return;
    }
    if (event.key === "Tab" && tabIndents.current) {
      event.preventDefault();
      shift(event.currentTarget, event.shiftKey);
    } else if (event.key === "Enter") {
      event.preventDefault();
      newLine(event.currentTarget);
    }
    if (event.key !== "Tab") {
      tabIndents.current = event.key !== "Escape";
    }
  };
  const noteCaret = ({ currentTarget: { value, selectionStart } }: TargetedEvent<HTMLTextAreaElement>): void =>
    onCaret(value.slice(0, selectionStart).split("\n").length);
  return (
    <div class="editor">
      <div class="editor-sheet">
        <div class="editor-lines" aria-hidden="true">
          {text.split("\n").map((line, i) => (
            <Line key={i} text={line} faulty={faulty.includes(i + 1)} />
          ))}
        </div>
        <textarea
          ref={area}
          aria-label="Scenario text"
          aria-describedby="editor-keys"
          aria-invalid={faulty.length > 0}
          placeholder="Type or paste a scenario, or start from an example."
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          value={text}
          onInput={(event) => onText(event.currentTarget.value)}
          onKeyDown={onKeyDown}
          onKeyUp={noteCaret}
          onClick={(event) => {
            tabIndents.current = true;
            noteCaret(event);
          }}
          onBlur={() => (tabIndents.current = false)}
        />
      </div>
    </div>
  );
}
