"""A chat between two people, which the bot can reach only by inline and guest messages."""

from edbot.playground.botapi.model.chats import Chat
from edbot.playground.botapi.model.errors import bad_request
from edbot.playground.botapi.model.messages import Json, User


class FriendsChat(Chat):
    def other_than(self, user: User) -> User:
        [other] = self.members - {user}
        return other

    def enter(self, user: User, topic: int | None) -> None:
        if user not in self.members:
            raise ValueError(f"{user.name} is not in this chat")

    def seen_by(self, user: User) -> Json:
        """The other one's id, which is also that of their own chat with the bot."""
        other = self.other_than(user)
        return {"id": other.id, "type": "private", "first_name": other.name}

    def check_access(self) -> None:
        raise bad_request("chat not found")

    def check_send(self, topic: int | None, what: str) -> None:
        self.check_access()

    def to_json(self) -> Json:
        return {"id": self.id, "type": "private"}
