// Draws each picture that a built-in deck names as `built-in/KIND-SUBJECT`, into the package.
// Run it with `npm ci --prefix pictures && npm run --prefix pictures build`, and commit the pictures. The subject is:
//   flag: a country's code (flag-br)            outline, map: a country's name (map-peru)
//   stars: a constellation's abbreviation       emoji, shadow: up to four Noto Emoji names, joined by +
//   icon: a name from game-icons.net            drawn: one of our diagrams in drawings.js
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import sharp from "sharp";
import { DRAWINGS } from "./drawings.js";
import { FROM_PACKAGES, LICENCES } from "./sources.js";

const CONTENT = new URL("../src/skullery/games/trivia/content/", import.meta.url).pathname;
const OUT = `${CONTENT}pictures/`;
const KINDS = { ...FROM_PACKAGES, drawn: (subject) => DRAWINGS[subject]() };

function namedInDecks() {
  const decks = readdirSync(CONTENT).filter((file) => file.endsWith(".yaml"));
  return decks.flatMap((deck) => readFileSync(CONTENT + deck, "utf8").match(/(?<=built-in\/)[\w+-]+/g) ?? []);
}

// Nothing is deleted, since saved games and users' decks may still name it.
mkdirSync(OUT, { recursive: true });
for (const name of process.argv.length > 2 ? process.argv.slice(2) : new Set(namedInDecks())) {
  const [, kind, subject] = name.match(/(\w+)-(.+)/);
  const { width, height, body } = KINDS[kind](subject);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    width="${width}" height="${height}">${body}</svg>`;
  await sharp(Buffer.from(svg))
    .webp({ quality: 72, alphaQuality: 70, effort: 5 })
    .toFile(`${OUT}${name}.webp`);
}
writeFileSync(`${OUT}licences.txt`, LICENCES);
