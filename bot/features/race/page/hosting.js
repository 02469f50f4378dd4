// What whoever started a race can do about it and its players.

import { askFirst, openDialog } from "../../../web/page/dialog.js";
import { bdi, button, div, fill, p } from "../../../web/page/dom.js";
import { form, textField } from "../../../web/page/parts.js";
import { LONGEST_NAME } from "../../../web/page/player.js";
import { closeDialogs, showFailure } from "../../../web/page/shell.js";
import { _ } from "../../../web/page/words.js";

/** @import { Race } from "./following.js" */
/** @typedef {{id: string, name: string}} Player */

/** A row of buttons, or nothing for someone who has no say. @param {Race} race */
export function hostTools(race) {
  /** @param {string} text @param {() => Promise<unknown>} act @param {string} [kind] */
  const tool = (text, act, kind) =>
    button(text, () => act().catch((error) => race.shown.aborted || showFailure(error)), kind);
  const lock = tool("", () => race.act(race.details.shared.is_locked ? "unlock" : "lock"));
  race.onChange(() => fill(lock, race.details.shared.is_locked ? _("Unlock") : _("Lock")));
  const [stop, question, yes] =
    race.phase === "lobby"
      ? [_("Cancel"), _("Call the race off?"), _("Yes, call it off")]
      : [_("Stop"), _("Stop the race for everyone?"), _("Yes, stop it")];
  const askToStop = () => askFirst(question, yes, () => race.act("stop"));
  const isOn = race.phase === "lobby" || race.phase === "running";
  const tools = [
    race.isHost && tool(_("Players"), () => listPlayers(race)),
    race.isHost && isOn && lock,
    race.details.is_starter && isOn && tool(stop, askToStop, "stop"),
  ];
  return tools.some(Boolean) && div("host-tools", ...tools);
}

/** The list stands still while it is open, so that no row moves under a finger. @param {Race} race */
async function listPlayers(race) {
  /** @type {{players: Player[], removed: Player[], not_begun: string[]}} */
  const { players, removed, not_begun: absent } = await race.ask("GET", "/players");
  const rows = players.map((player) => button(bdi(player.name), () => editPlayer(race, player)));
  const returns = removed.map(({ id, name }) =>
    form(_("Let {name} back in", { name }), () => race.ask("PUT", `/players/${id}`).then(close)),
  );
  const advice = rows.length
    ? _("Tap a name to replace or remove it.")
    : !removed.length && _("Nobody has joined yet.");
  const waiting = p(absent.length > 0 && _("Not begun: {names}", { names: absent.join(", ") }));
  const parts = [p(advice, "muted"), div("roster", ...rows), waiting, ...returns];
  const close = openDialog(_("Players"), _("Close"), ...parts);
}

/** @param {Race} race @param {Player} player */
function editPlayer(race, { id, name }) {
  closeDialogs();
  const { input, label } = textField(_("Name"), { value: name, maxlength: LONGEST_NAME });
  /** @param {string} method @param {object} [body] */
  const change = (method, body) => race.ask(method, `/players/${id}`, body).then(close);
  const naming = form(_("Save"), () => change("PATCH", { name: input.value }), label);
  const question = _("Remove {name} from the race? You can undo it under Players.", { name });
  const remove = () => askFirst(question, _("Remove"), () => change("DELETE"));
  const removing = button(_("Remove from the race"), remove, "danger");
  const close = openDialog(name, _("Cancel"), naming, removing);
}
