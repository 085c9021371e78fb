"""1st, 2nd, 3rd. Gettext knows only the plurals of counts, so Babel chooses the form."""

from edbot.language.i18n import Translator


def ordinal(t: Translator, number: int) -> str:
    # Translators: how to write a place, with # for the number. List those of Unicode's ordinal
    # forms (zero, one, two, few, many, other) that your language has. Most need only "other".
    listed = t("one=#st, two=#nd, few=#rd, other=#th")
    forms = dict(entry.strip().partition("=")[::2] for entry in listed.split(","))
    form = forms.get(t.locale.ordinal_form(number)) or forms.get("other", "#")
    return form.replace("#", str(number))
