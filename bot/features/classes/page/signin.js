// A pupil signs in with the key on their card.

import { request } from "../../../web/page/api.js";
import { acceptKeyCards } from "../../../web/page/player.js";

const LONGEST_KEY = 40;

/** @param {(import("../../../web/page/player.js").Me & {is_pupil?: boolean}) | null} person */
export const isPupil = (person) => Boolean(person?.is_pupil);

acceptKeyCards({
  field: "pupil",
  isHolder: isPupil,
  async tokenFor(key, signal) {
    const body = { key: key.trim().slice(0, LONGEST_KEY) };
    return (await request("POST", "signin", { body, signal, token: "" })).token;
  },
});
