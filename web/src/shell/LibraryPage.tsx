import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Players never need the library, so its code is fetched only here. */
export function LibraryPage() {
  const [loaded, setLoaded] = useState<{ Workshop: ComponentType } | "failed">();
  useEffect(() => {
    import("../workshop/Workshop").then(setLoaded, () => setLoaded("failed"));
  }, []);
  if (loaded === "failed")
    return <main class="panel centred">The library did not load. Check the Wi-Fi, and reload the page.</main>;
  return loaded ? <loaded.Workshop /> : null;
}
