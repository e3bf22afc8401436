/** Prints a picture book, or saves it as one web page that needs nothing else and runs no script. */

import { saveAs, sleep } from "../../../api/http";
import tokens from "../../../ui/styles/tokens.css?inline";
import type { GameBook } from "../types.gen";
import pages from "./pages.css?inline";

/** Nothing says when an icon that has been fetched is drawn too. */
const DRAWING_MS = 400;

async function fetched(address: string): Promise<Blob> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(address);
  return response.blob();
}

async function embedded(address: string): Promise<string> {
  const [reader, blob] = [new FileReader(), await fetched(address)];
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(blob);
  });
}

function addressesIn(book: Element, selector: string, attribute: string): string[] {
  const all = [...book.querySelectorAll(selector)].map((each) => each.getAttribute(attribute) ?? "");
  return [...new Set(all)].filter((address) => address.startsWith("/"));
}

export async function printBook(whole: HTMLElement) {
  const addresses = [...addressesIn(whole, "use", "href"), ...addressesIn(whole, "img", "src")];
  await Promise.all(addresses.map((address) => fetch(address)));
  await sleep(DRAWING_MS);
  print();
}

async function embedIcons(book: Element) {
  const icons = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  icons.setAttribute("display", "none");
  const embed = async (address: string, place: number) => {
    const file = new DOMParser().parseFromString(await (await fetched(address)).text(), "image/svg+xml");
    const [icon, id] = [file.querySelector("g") as Element, `icon-${place}`];
    icon.id = id;
    icons.append(icon);
    for (const use of book.querySelectorAll(`use[href="${address}"]`)) use.setAttribute("href", `#${id}`);
  };
  await Promise.all(addressesIn(book, "use", "href").map(embed));
  book.after(icons);
}

async function embedDrawings(book: Element) {
  const embed = async (address: string) => {
    // A character can name a drawing that was never sent.
    const data = await embedded(address).catch((error) =>
      error instanceof TypeError ? Promise.reject(error) : "",
    );
    for (const image of book.querySelectorAll(`img[src="${address}"]`)) image.setAttribute("src", data);
  };
  await Promise.all(addressesIn(book, "img", "src").map(embed));
}

async function embeddedFonts(): Promise<string> {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const embed = async ({ cssText }: CSSRule) => {
    const address = /url\("?([^")]+)/.exec(cssText)?.[1];
    return address ? cssText.replace(address, await embedded(address)) : "";
  };
  return (await Promise.all(rules.filter((rule) => rule instanceof CSSFontFaceRule).map(embed))).join("\n");
}

export async function saveBook(whole: HTMLElement, { title, language }: GameBook) {
  const page = document.implementation.createHTMLDocument(title);
  const book = page.body.appendChild(page.importNode(whole, true));
  book.className = "pb-book pb-saved";
  book.removeAttribute("aria-hidden");
  page.documentElement.lang = language;
  const [fonts] = await Promise.all([embeddedFonts(), embedIcons(book), embedDrawings(book)]);
  // The head is finished as text, since this page's own policy forbids a <style>.
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><style>${fonts}${tokens}${pages}</style>`; // not a message
  const html = page.documentElement.outerHTML.replace("<head>", () => `<head>${head}`);
  saveAs(`${title}.html`, new Blob(["<!doctype html>", html], { type: "text/html" })); // not a message
}
