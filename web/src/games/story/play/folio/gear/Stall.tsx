import { t } from "../../../../../i18n";
import { bundled } from "../../../../../ui/icons/bundledIcon";
import { Medallion } from "../../../../../ui/icons/Icon";
import type { View } from "../../../types.gen";
import { TokenStack } from "./Token";

/** The vendor's wares under the big screen's map, which stays in sight. */
export function Stall({ view: { vendor, fight, brief } }: { view: View }) {
  if (!vendor || fight) return null;
  return (
    <section class="parchment stall" aria-label={t("The vendor’s book")}>
      <h2>
        <Medallion icon={bundled(vendor.icon)} /> {vendor.name}
      </h2>
      <ul>
        {vendor.stock.map((token) => (
          <li key={token}>
            <TokenStack box={brief.box} held={{ token }} />
            <b>{t("{price}g", { price: brief.box.loot[token]?.price ?? 0 })}</b>
            <small>{brief.box.loot[token]?.name}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}
