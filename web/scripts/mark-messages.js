// Writes each template into the built chunks as /*t*/"JSON", where server/client_text.py finds it and swaps in a translation.
import { parseAst } from "vite";

// It carries a template through the minifier, which would drop a comment.
const FLAG = "\uE000";

function* nodesIn(tree) {
  if (typeof tree !== "object" || tree === null) return;
  if (tree.type) yield tree;
  for (const part of Object.values(tree)) yield* nodesIn(part);
}

/** `change` gives the code that takes a node's place, if any. */
function rewritten(code, lang, change) {
  const changes = [...nodesIn(parseAst(code, { lang }))].flatMap((node) => change(node) ?? []);
  changes.sort((one, other) => one.node.start - other.node.start);
  const pieces = changes.map(
    ({ node, text }, at) => code.slice(changes[at - 1]?.node.end ?? 0, node.start) + text,
  );
  return pieces.join("") + code.slice(changes.at(-1)?.node.end ?? 0);
}

function flagged({ type, callee, arguments: [node] = [] }) {
  if (type === "CallExpression" && ["t", "rich"].includes(callee.name) && typeof node?.value === "string")
    return { node, text: JSON.stringify(FLAG + node.value) };
}

function marked(node) {
  const text = node.type === "TemplateLiteral" ? node.quasis[0].value.cooked : node.value;
  if (typeof text === "string" && text.startsWith(FLAG))
    return { node, text: `/*t*/${JSON.stringify(text.slice(1))}` };
}

export function markMessages() {
  return {
    name: "mark-messages",
    apply: "build",
    enforce: "pre",
    transform(code, id) {
      if (/\.tsx?$/.test(id) && /from "[./]+\/i18n"/.test(code))
        return { code: rewritten(code, id.endsWith("x") ? "tsx" : "ts", flagged), map: null };
    },
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle).filter(({ type }) => type === "chunk")) {
        chunk.code = rewritten(chunk.code, "js", marked);
        if (/\uE000|\\uE000/i.test(chunk.code))
          this.error(`A message in ${chunk.fileName} could not be marked.`);
      }
    },
  };
}
