// What each chat proposes above its text box: a label, the text to send or a draft, and where, if elsewhere.

import { t } from "./words.js";

const RACE = { label: t("Race the computer"), text: "/newgame quick cpu=medium" };
const LEARN = { label: t("Learn in a minute"), text: "/learn", chat: "private" };

const plain = (...texts) => texts.map((text) => ({ label: text, text }));

export const SUGGESTIONS = {
  group: [RACE, LEARN, ...plain("/newgame", "/newgame app", "/rules", "/challenge sms")],
  private: [LEARN, RACE, ...plain("/start", "/daily", "/rules")],
  friend: [{ label: t("Play here with @bot"), draft: "@bot " }],
  sms: plain("DAILY", "DEAL", "RULES", "SCORE"),
};

/** The phone's suggestions, led by the code of the newest challenge among these messages. */
export function phoneSuggestions(messages, name) {
  const invitations = messages.filter(({ sender }) => sender.bot).map(invitation);
  const newest = invitations.findLast(Boolean);
  return [...(newest ? [{ label: newest, text: `${newest} ${name} SMS` }] : []), ...SUGGESTIONS.sms];
}

const invitation = ({ text }) => text.match(/\bJOIN [A-Z0-9-]{4,}\b/)?.[0];
