// Privacy mode hides from the bot a card that is typed into the group, so the page must speak up.

import { t } from "./words.js";

const RANK = "10|[2-9jqk]|two|deuce|three|four|five|six|seven|eight|nine|ten|jack|queen|king";
const SUIT = "[hdcs♥♦♣♠]\uFE0F?|(heart|diamond|club|spade)s?";
const CARD = new RegExp(`^(the )?((${RANK}) ?(of )?(${SUIT})|(${SUIT}) (${RANK}))[.!]*$`, "i");
const BOARD = /^.*\d.* · .*(A[♥♦♣♠]|🃏)/u;
const MOST_WORDS = 3;

/** A hint, or nothing. Under a board, any few words may be a card in some other language. */
export function unseenCardHint(typed, messages) {
  const text = typed.trim().replace(/\s+/g, " ");
  const underBoard = BOARD.test(messages.findLast(({ sender }) => sender.bot)?.text ?? "");
  if (CARD.test(text)) return t("The bot cannot see that. Reply to the board, or send {command}.", { command: `/claim ${text}` });
  if (underBoard && !/^[/@]/.test(text) && text.split(" ").length <= MOST_WORDS) {
    return t("The bot cannot see that. If it is a card, reply to the board with it.");
  }
}
