// What check-browsers.js lets pass though a supported browser lacks it. `only` names the start of a built file.
export const ALLOWED = [
  // src/ui/browser/polyfills.ts and base.css supply these.
  { names: [".at()", ".findLast()", "Object.hasOwn", ".showModal()", ":backdrop", ":focus-visible"] },
  { only: "AdventureEditor", names: ["structuredClone"] }, // it imports its own
  // Tested for before they are used: by us, by Preact, by CodeMirror and by core-js.
  { names: ["navigator.userActivation", "navigator.wakeLock", ".moveBefore()", "Symbol.dispose"] },
  { only: "AdventureEditor", names: [".transferToImageBitmap()", "JSON.isRawJSON", "JSON.rawJSON"] },
  {
    only: "TextPane",
    names: [
      ...[
        ".CSSStyleSheet()",
        ".EditContext()",
        ".getComposedRanges()",
        ".getTextFormats()",
        ".timeRemaining()",
      ],
      ...[
        ".updateCharacterBounds()",
        "requestIdleCallback",
        "cancelIdleCallback",
        "navigator.scheduling",
        ".isInputPending()",
        ".updateSelectionBounds()",
        ".updateText()",
      ],
    ],
  },
  // Methods of our own, of signals, of yaml and of Intl, which share a name with something new.
  { names: [".run()", ".command()", ".subscribe()", ".format()", ".maximize()", ".linePos()"] },
  // Polish, or for a mouse: nothing breaks without them.
  {
    names: [
      ...[
        "-webkit-tap-highlight-color",
        "accent-color",
        "scrollbar-color",
        "text-wrap",
        "field-sizing",
        "resize",
      ],
      ...[
        "cursor: pointer",
        "cursor: default",
        "cursor: crosshair",
        "user-select: all",
        "content-visibility",
      ],
    ],
  },
  // Without them, a word that is too long breaks with no hyphen.
  {
    names: [
      "hyphens",
      "hyphens: auto",
      "hyphenate-limit-chars",
      "-webkit-hyphenate-limit-before",
      "-webkit-hyphenate-limit-after",
    ],
  },
  // Before Firefox 126, a long card scrolls instead of shrinking.
  { names: ["zoom"] },
  // Safari prints on the paper that is chosen in its own dialog.
  { only: "PrintPage", names: ["@page", "size", "contain", "print-color-adjust: exact"] },
  { only: "useBook", names: ["@page", "print-color-adjust: exact"] },
];
