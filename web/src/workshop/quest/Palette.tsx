import { Icon } from "../../ui/Icon";
import type { Desk } from "./desk";
import { TOOLS, type ToolId } from "./tools";

export function Toolbox({ desk }: { desk: Desk }) {
  return (
    <fieldset class="toolbox" aria-label="Tools">
      {Object.entries(TOOLS).map(([id, { name, icon, letter }]) => (
        <button
          key={id}
          type="button"
          aria-pressed={desk.toolId.value === id}
          title={`${name} (${letter.toUpperCase()})`}
          onClick={() => desk.pick(id as ToolId)}
        >
          <Icon icon={icon} />
          {name}
        </button>
      ))}
    </fieldset>
  );
}

/** How the tool in hand is used, and what it can place. */
export function Choices({ desk }: { desk: Desk }) {
  const [tool, choice] = [desk.tool.value, desk.choice.value];
  const next = tool.shape ? "Now tap the other end." : "Now tap where it should go.";
  return (
    <div class="tool-tray panel">
      <p role="status">
        {choice?.about && <b>{choice.about} </b>}
        {desk.anchor.value === null ? tool.hint : next}
      </p>
      {choice && (
        <fieldset aria-label={`Kinds of ${tool.name.toLowerCase()}`}>
          {desk.choices.value.map(({ id, name, icon }) => (
            <button
              key={id}
              type="button"
              aria-pressed={id === choice.id}
              onClick={() => desk.pick(desk.toolId.value, id)}
            >
              <Icon icon={icon} />
              <span>{name}</span>
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
