import "../ui/browser/polyfills";
import "../ui/browser/viewport";
import "./styles";
import { render } from "preact";
import { pairFromLink } from "../api/pairing";
import { GAMES, PLAIN } from "../games/registry";
import { registerGames } from "../table/games";
import { followChosenLanguage } from "../ui/browser/language";
import { loadPolyfills } from "../ui/browser/polyfills";
import { App } from "./App";

followChosenLanguage();
registerGames(GAMES, PLAIN);
addEventListener("hashchange", pairFromLink);
Promise.all([pairFromLink(), loadPolyfills()]).then(() =>
  render(<App />, document.getElementById("app") as HTMLElement),
);
