// What whoever started a race can do about it and its players.

import { askFirst, openDialog } from "../../../web/page/dialog.js";
import { fill, h } from "../../../web/page/dom.js";
import { form } from "../../../web/page/parts.js";
import { LONGEST_NAME } from "../../../web/page/player.js";
import { showFailure } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";

/** @import { Race } from "./following.js" */
/** @typedef {{id: string, name: string}} Player */

/** A row of buttons, or nothing for someone who has no say. @param {Race} race @param {AbortSignal} signal */
export function hostTools(race, signal) {
  /** @param {() => Promise<unknown> | void} act @param {string} [text] */
  const tool = (act, text) => {
    const click = () => act()?.catch((error) => signal.aborted || showFailure(error));
    return h("button", { click }, text);
  };
  const lock = tool(() => race.act(race.details.shared.is_locked ? "unlock" : "lock"));
  race.onChange(signal, () => fill(lock, race.details.shared.is_locked ? _("Unlock") : _("Lock")));
  const [stop, question, yes] =
    race.phase === "lobby"
      ? [_("Cancel"), _("Call the race off?"), _("Yes, call it off")]
      : [_("Stop"), _("Stop the race for everyone?"), _("Yes, stop it")];
  const { isHost } = race;
  const isOn = race.phase === "lobby" || race.phase === "running";
  const tools = [
    isHost && tool(() => listPlayers(race, signal), _("Players")),
    isHost && isOn && lock,
    race.details.is_starter &&
      isOn &&
      tool(() => askFirst(signal, question, yes, () => race.act("stop")), stop),
  ];
  return tools.some(Boolean) && h("div", { class: "actions host-tools" }, ...tools);
}

/** The list stands still while it is open, so that no row moves under a finger. @param {Race} race @param {AbortSignal} signal */
async function listPlayers(race, signal) {
  /** @type {{players: Player[], removed: Player[], not_begun: string[]}} */
  const { players, removed, not_begun: absent } = await race.ask("GET", "/players");
  const rows = players.map((player) => {
    const click = () => {
      close();
      editPlayer(race, player, signal);
    };
    return h("button", { click }, h("bdi", {}, player.name));
  });
  const returns = removed.map(({ id, name }) => {
    const letBack = () => race.ask("PUT", `/players/${id}`).then(close);
    return form(_("Let {name} back in", { name }), letBack);
  });
  const advice = rows.length
    ? _("Tap a name to replace or remove it.")
    : !removed.length && _("Nobody has joined yet.");
  const parts = [h("p", { class: "muted" }, advice), h("div", { class: "roster" }, ...rows)];
  const waiting =
    absent.length > 0 && h("p", {}, _("Not begun: {names}", { names: absent.join(", ") }));
  const close = openDialog(signal, _("Players"), _("Close"), ...parts, waiting, ...returns);
}

/** @param {Race} race @param {Player} player @param {AbortSignal} signal */
function editPlayer(race, { id, name }, signal) {
  const input = h("input", { value: name, required: true, maxlength: LONGEST_NAME, dir: "auto" });
  /** @param {string} method @param {object} [body] */
  const change = (method, body) => race.ask(method, `/players/${id}`, body).then(close);
  const label = h("label", { class: "field" }, _("Name"), input);
  const naming = form(_("Save"), () => change("PATCH", { name: input.value }), label);
  const question = _("Remove {name} from the race? You can undo it under Players.", { name });
  const removing = form(_("Remove from the race"), () =>
    askFirst(signal, question, _("Remove"), () => change("DELETE")),
  );
  const parts = [naming, h("div", { class: "danger" }, removing)];
  const close = openDialog(signal, name, _("Cancel"), ...parts);
}
