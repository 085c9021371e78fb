import pytest
from telegram.error import BadRequest, ChatMigrated, Forbidden


async def heard(client):
    return [update.message.text for update in await client.get_updates()]


@pytest.mark.slow
async def test_privacy_mode_hides_chatter_and_other_bots_commands(api, client, group, stine):
    await client.send_message(group.id, "Board")
    board = group.messages[0]
    group.say(stine, "chatter")
    group.say(stine, "/bare")
    group.say(stine, "/theirs@other_bot")
    group.say(stine, "2h", reply_to=board)
    other = group.other_bot_says("Hello")
    group.say(stine, "/hidden")
    group.say(stine, f"/lost@{api.username}", reply_to=other)
    group.say(stine, f"/ours@{api.username}")
    assert await heard(client) == ["/bare", "2h", f"/ours@{api.username}"]


async def test_a_bot_that_was_just_added_hears_no_bare_command_until_it_posts(client, group, stine):
    group.add_bot()
    group.say(stine, "/early")
    await client.send_message(group.id, "Hello")
    group.say(stine, "/late")
    assert [u.message.text for u in await client.get_updates() if u.message] == [None, "/late"]


async def test_without_privacy_the_bot_hears_everything(api, client, group, stine):
    api.privacy = False
    group.say(stine, "chatter")
    assert await heard(client) == ["chatter"]
    assert (await client.get_me()).can_read_all_group_messages


async def test_an_anonymous_admin_speaks_as_the_group(client, group, stine):
    group.say(stine, "/stop", anonymous=True)
    [update] = await client.get_updates()
    assert (update.message.from_user.id, update.message.sender_chat.id) == (1087968824, group.id)


async def test_members_have_their_status(api, client, group, stine):
    john, ann, stranger = api.user("John"), api.user("Ann"), api.user("Stranger")
    group.say(john, "Hi")
    group.admins.append(ann)
    members = [await client.get_chat_member(group.id, u.id) for u in (stine, ann, john, stranger)]
    assert [member.status for member in members] == ["creator", "administrator", "member", "left"]
    group.hidden_admins.add(ann)
    assert [each.user.id for each in await client.get_chat_administrators(group.id)] == [stine.id]


async def test_topics_must_exist_and_be_open(api, client, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    forum.say(stine, "/newgame", topic=7)
    [update] = await client.get_updates()
    assert update.message.reply_to_message.forum_topic_created
    await update.message.reply_text("Lobby")
    assert forum.bot_messages[0].topic == 7
    for unknown in (1, 8):
        with pytest.raises(BadRequest, match="thread not found"):
            await client.send_message(forum.id, "Hi", message_thread_id=unknown)
    forum.close_topic(7)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await client.send_message(forum.id, "Hi", message_thread_id=7)


async def test_a_deleted_topic_takes_its_messages_along(api, client, stine):
    forum = api.group("Forum", admins=[stine], forum=True)
    topic = forum.open_topic()
    sent = await client.send_message(forum.id, "Board", message_thread_id=topic)
    forum.delete_topic(topic)
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("Result")
    with pytest.raises(BadRequest, match="thread not found"):
        await client.send_message(forum.id, "Result", message_thread_id=topic)


@pytest.mark.slow
async def test_photos_and_documents_are_rights_of_their_own(client, group):
    group.forbidden = {"photos"}
    with pytest.raises(BadRequest, match="enough rights to send photos to the chat"):
        await client.send_photo(group.id, b"picture")
    await client.send_document(group.id, b"table")
    assert group.messages[-1].document.data == b"table"


async def test_a_reply_thread_is_not_a_topic(api, client, stine):
    group = api.group("Big", supergroup=True)
    await client.send_message(group.id, "Board")
    group.say(stine, "2h", reply_to=group.messages[0])
    [update] = await client.get_updates()
    assert update.message.message_thread_id
    assert not update.message.is_topic_message


async def test_only_a_reply_enters_the_comments_under_a_channel_post(api, client):
    group = api.group("Big", supergroup=True)
    post = group.channel_post("News")
    outside = await client.send_message(group.id, "Hi", message_thread_id=post.id)
    comment = await client.send_message(group.id, "Hi", reply_to_message_id=post.id)
    deeper = await client.send_message(group.id, "Hi", reply_to_message_id=comment.id)
    assert [each.message_thread_id for each in (outside, comment, deeper)] == [None, *[post.id] * 2]
    assert comment.reply_to_message.is_automatic_forward


@pytest.mark.parametrize("new_first", [False, True])
async def test_after_migration_the_old_chat_takes_edits_but_no_sends(client, group, new_first):
    board = await client.send_message(group.id, "Board")
    group.migrate(new_first=new_first)
    notices = [update.message for update in await client.get_updates() if update.message]
    new, old = notices if new_first else reversed(notices)
    assert (old.migrate_to_chat_id, new.migrate_from_chat_id) == (group.id, board.chat_id)
    with pytest.raises(ChatMigrated) as refusal:
        await client.send_message(board.chat_id, "Hi")
    assert refusal.value.new_chat_id == group.id
    await board.edit_text("Edited")
    assert group.before_migration.bot_messages[0].text == "Edited"
    assert not group.bot_messages


async def test_a_muted_or_removed_bot_is_told_and_refused(client, group, stine):
    group.mute_bot()
    with pytest.raises(BadRequest, match="enough rights"):
        await client.send_message(group.id, "Hi")
    group.remove_bot()
    with pytest.raises(Forbidden, match="not a member"):
        await client.send_message(group.id, "Hi")
    group.add_bot(by=stine)
    await client.send_message(group.id, "Hi")
    changes = [each.my_chat_member for each in await client.get_updates() if each.my_chat_member]
    assert [each.new_chat_member.status for each in changes] == ["restricted", "left", "member"]


async def test_a_bot_writes_privately_only_to_those_who_let_it(api, client, stine):
    with pytest.raises(Forbidden, match="can't initiate"):
        await client.send_message(stine.id, "Hi")
    api.private(stine).say(stine, "/start")
    await client.send_message(stine.id, "Hi")
    api.private(stine).block()
    with pytest.raises(Forbidden, match="blocked"):
        await client.send_message(stine.id, "Hi")
    assert (await client.get_updates())[-1].my_chat_member.new_chat_member.status == "kicked"
