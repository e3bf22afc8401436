import { ownerKey } from "../api/device";
import { loadContentTools } from "../games/registry";
import { LobbyScreen } from "../lobby/Lobby";
import { TablePage } from "../table/TablePage";
import { lazyPage } from "../ui/lazyPage";
import { path } from "../ui/router";
import { TapShield } from "../ui/TapShield";
import { Toasts } from "../ui/Toasts";

const Home = lazyPage(async () => (await import("../home/Home")).Home);
const NewTournament = lazyPage(async () => (await import("../tournament/NewTournament")).NewTournament);
const TournamentPage = lazyPage(async () => (await import("../tournament/TournamentPage")).TournamentPage);
const LibraryPage = lazyPage(async () => {
  const [{ LibraryPage }, tools] = await Promise.all([import("../library/LibraryPage"), loadContentTools()]);
  return () => <LibraryPage tools={tools} />;
});
const ReplayPage = lazyPage(async () => (await import("../replay/ReplayPage")).ReplayPage);
const BookShelf = lazyPage(async () => (await import("../replay/BookShelf")).BookShelf);

/** Picks the page for the address. */
export function App() {
  const [, section, code, mode] = path.value.split("/");
  return (
    <>
      {section === "t" && code ? (
        <TablePage
          key={path.value}
          Lobby={LobbyScreen}
          code={code.toUpperCase()}
          screenOnly={mode === "screen"}
        />
      ) : section === "cup" && code ? (
        <TournamentPage key={path.value} code={code.toUpperCase()} screenOnly={mode === "screen"} />
      ) : section === "cup" && ownerKey.value ? (
        <NewTournament />
      ) : section === "replay" && code ? (
        <ReplayPage code={code.toUpperCase()} began={Number(mode)} />
      ) : section === "book" && code ? (
        <BookShelf code={code.toUpperCase()} />
      ) : section === "library" ? (
        <LibraryPage />
      ) : (
        <Home />
      )}
      <Toasts />
      <TapShield />
    </>
  );
}
