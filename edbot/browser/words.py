"""The page's words, from the bot's catalogues. The page fills in the blanks."""

from string import Formatter
from typing import Any

from edbot.language import phrases
from edbot.language.card_words import spoken
from edbot.language.i18n import Translator, translatable
from edbot.rules.cards import DECK, face_up
from edbot.rules.flips import Flip
from edbot.rules.lesson import LENGTH, Lesson
from edbot.rules.options import CHOICES, MAX_ROUNDS

_TEXTS = {
    # For everyone
    "tagline": translatable("An ace is flipped. Be the first to spot the card it asks for."),
    "reconnecting": translatable("Reconnecting…"),
    "back": translatable("◀ Back"),
    "cancel": translatable("Cancel"),
    "done": translatable("Done"),
    "today": translatable("Today"),
    "leaderboard": translatable("Leaderboard"),
    "noGames": translatable("No game has ended yet."),
    "formerPlayer": translatable("Former player"),
    "closed": translatable("Thank you for playing!"),
    "credit": translatable(
        "Early Detection is by the iGEM 2020 team SDU-Denmark, who worked on a test for finding "
        "prostate cancer early."
    ),
    # A phone
    "join": translatable("Join"),
    "joined": translatable("You are in."),
    "locked": translatable("The room is locked. Ask the host to let you in."),
    "yourName": translatable("Your name"),
    "save": translatable("Save"),
    "roll": translatable("Another name"),
    "hostDeals": translatable("The host deals soon."),
    "practice": translatable("Practice"),
    "numberOf": translatable("{number} of {total}"),
    "right": translatable("Right!"),
    "otherOne": translatable("Right! Now the other one."),
    "learnt": translatable("That is the whole game."),
    "aces": translatable("What each ace means"),
    "sprint": translatable("Sprint"),
    "again": translatable("Again"),
    "nextVisitor": translatable("Next visitor"),
    # The app
    "atTable": translatable("At the table"),
    "race": translatable("Race the computer"),
    "backToChat": translatable("Back to the chat"),
    # The table
    "ready": translatable("Dealing. Get ready!"),
    "lastRound": translatable("Last round: {claims}"),
    "roundOf": translatable("round {number} of {total}"),
    "faceDown": translatable("No card to tap"),
    "even": translatable("even"),
    "odd": translatable("odd"),
    "latecomer": translatable("You play from the next round."),
    "frozen": translatable("You are frozen for {seconds} s more."),
    "answered": translatable("Answered: {number} of {total}"),
    "paused": translatable("⏸ Paused"),
    "scores": translatable("Scores"),
    # Results
    "gameOver": translatable("Game over"),
    "placeOf": translatable("{place} of {total}"),
    "points": translatable("Points"),
    "time": translatable("Time"),
    "misses": translatable("Misses"),
    "seconds": translatable("{seconds} s"),
    "didNotPlay": translatable("You did not play in this game."),
    "nobodyScored": translatable("Nobody scored."),
    "teamWins": translatable("{team} win!"),
    "teamsLevel": translatable("The teams are level."),
    "tournament": translatable("🏆 Tournament"),
    "tournamentOver": translatable("Tournament over"),
    "gameOf": translatable("game {number} of {total}"),
    "startsIn": translatable("Game {number} starts by itself in {seconds} s."),
    # The host
    "scan": translatable("Scan to play"),
    "qr": translatable("QR code"),
    "address": translatable("Address"),
    "nobodyCame": translatable(
        "Nobody can join? Phones must be on this computer's network, and some Wi-Fi keeps devices "
        "apart. Try another address, a phone's hotspot or a public address."
    ),
    "guests": translatable("Guests"),
    "nobodyYet": translatable("Nobody is in yet."),
    "away": translatable("away"),
    "gameType": translatable("Game type"),
    "more": translatable("More"),
    "settings": translatable("Settings"),
    "games": translatable("Games"),
    "typedNames": translatable("Guests may type their own names"),
    "deal": translatable("Deal"),
    "pause": translatable("Pause"),
    "resume": translatable("Resume"),
    "stop": translatable("Stop the game"),
    "stopTournament": translatable("Stop the tournament"),
    "rematch": translatable("Rematch"),
    "newGame": translatable("New game"),
    "lock": translatable("Lock the room"),
    "unlock": translatable("Unlock the room"),
    "mute": translatable("Mute"),
    "unmute": translatable("Sound on"),
    "name": translatable("Name"),
    "remove": translatable("Remove from the room"),
    "csv": translatable("Save the results (CSV)"),
    "close": translatable("Close the room"),
    "closeWarning": translatable("This saves the results as a file, and then erases all names."),
    "erased": translatable("This room is erased, guests and all, {days} days after its last game."),
    "reopen": translatable("Open the room again"),
}
_FIELDS = {
    "rounds": translatable("Length"),
    "size": translatable("Cards"),
    "scoring": translatable("Scoring"),
    "relaxed": translatable("Time"),
    "jokers": translatable("Jokers"),
    "reshuffle": translatable("New tables"),
    "penalty": translatable("Wrong card"),
    "hints": translatable("Hints"),
    "teams": translatable("Teams"),
    "cpu": translatable("🤖 Computer"),
    "dealer": translatable("Deal"),
}


def words(t: Translator) -> dict[str, Any]:
    return {
        **{key: _with_blanks(t, text) for key, text in _TEXTS.items()},
        "cards": {card.code: spoken(t, card) for card in DECK},
        "cardsLeft": [t.plural("{n} card left", "{n} cards left", n) for n in range(len(DECK) + 1)],
        "courts": phrases.COURT_VALUES,
        "goals": {flip.value: phrases.goal(t, flip) for flip in Flip},
        "lesson": [_lesson_step(t, Lesson(step)) for step in range(LENGTH)],
        "ordinals": phrases.ordinal_forms(t),
        "teams": {team.value: t(name) for team, name in phrases.TEAM_NAMES.items()},
        "computers": {level.value: t(name) for level, name in phrases.COMPUTER_NAMES.items()},
        "presets": {preset: t(name) for preset, name in phrases.GAME_NAMES.items()},
        "meanings": {word: t(text) for word, text in phrases.OPTION_MEANINGS.items()},
        "choices": [
            {"name": t(name), "labels": _labels(t, field)} for field, name in _FIELDS.items()
        ],
    }


def _with_blanks(t: Translator, text: str) -> str:
    return t(text, **{name: f"{{{name}}}" for _, name, *_ in Formatter().parse(text) if name})


def _lesson_step(t: Translator, lesson: Lesson) -> dict[str, Any]:
    """Practice needs no server: a card is right unless `misses` says why not."""
    cards, flip = face_up(lesson.table), lesson.flip
    return {
        "flip": flip.value,
        "cards": [card.code for card in cards],
        "advice": t(phrases.LESSON_ADVICE[lesson.step]),
        "misses": {
            card.code: phrases.miss(t, card, flip) for card in cards if not lesson.after(card)
        },
    }


def _labels(t: Translator, field: str) -> dict[str, str]:
    labels = {word: t(phrases.OPTION_LABELS[word]) for word in CHOICES[field]}
    if field == "rounds":
        for n in range(1, MAX_ROUNDS + 1):
            labels[f"rounds={n}"] = t.plural("{n} round", "{n} rounds", n)
    return labels
