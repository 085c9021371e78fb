import pytest


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("inci", "İnci"),
        ("IŞIK", "Işık Ay"),
        ("isik ay", "Işık Ay"),
        ("Inés", "Inés"),
        ("ines", "Ines"),
    ],
)
async def test_a_name_is_found_in_any_case_and_without_its_accents(
    bot, api, club, past, stine, typed, meant
):
    for names in (("İnci", "Işık Ay"), ("Inés", "Ines")):
        past.game(bot.now() - 1, stine, *map(api.user, names))
    answer = await club.ask(stine, f"/stats {typed}")
    assert meant in answer.text.splitlines()[0]
