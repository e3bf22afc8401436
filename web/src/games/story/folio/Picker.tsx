import type { PickerProps } from "../../../shell/contract";
import { listed, nameOf } from "../../../shell/names";
import { Portrait } from "../../../shell/Portrait";
import { hue } from "../../../ui/Icon";
import { Option } from "./Option";

/** The lobby's list, with each saved character's own drawing. */
export function Picker({ lobby, table, you, act }: PickerProps) {
  return (
    <section class="panel stack">
      <h2>Who will you be?</h2>
      <div class="folio-options">
        {lobby.characters.map(({ pick, name, icon, colour, blurb, seats, free }) => {
          const mine = seats.includes(you);
          const drawing = table.records.find(({ id }) => pick === `saved:${id}`)?.drawing;
          const face = (
            <span style={hue(colour)}>
              <Portrait figure={icon} drawing={drawing} />
            </span>
          );
          const line = free || mine ? blurb : `Taken by ${listed(seats.map((seat) => nameOf(table, seat)))}`;
          return (
            <Option
              key={String(pick)}
              face={face}
              name={name}
              lines={[line]}
              chosen={mine}
              disabled={!free && !mine}
              onClick={() => act({ type: "pick", pick })}
            />
          );
        })}
      </div>
    </section>
  );
}
