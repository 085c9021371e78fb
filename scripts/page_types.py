"""Write the protocol and the words as types, so that `tsc` holds the page to both."""

import json
from pathlib import Path
from typing import get_args

from msgspec import inspect

from edbot.browser import protocol
from edbot.browser.words import words
from edbot.language.i18n import translator

TARGET = Path(__file__).parents[1] / "build" / "page.d.ts"


def of_type(kind: inspect.Type) -> str:
    match kind:
        case inspect.StructType():
            return kind.cls.__name__
        case inspect.UnionType():
            return " | ".join(map(of_type, kind.types))
        case inspect.ListType():
            return f"Array<{of_type(kind.item_type)}>"
        case inspect.DictType():
            return f"Record<string, {of_type(kind.value_type)}>"
        case inspect.EnumType():
            return " | ".join(json.dumps(member.value) for member in kind.cls)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
    return {
        inspect.BoolType: "boolean",
        inspect.FloatType: "number",
        inspect.IntType: "number",
        inspect.NoneType: "null",
        inspect.StrType: "string",
    }[type(kind)]


def of_struct(struct: inspect.StructType) -> str:
    fields = [f"{f.name}{'' if f.required else '?'}: {of_type(f.type)}" for f in struct.fields]
    tag = [f'type: "{struct.tag}"'] if struct.tag else []
    return f"interface {struct.cls.__name__} {{ {'; '.join(tag + fields)} }}"


def of_value(value: object) -> str:
    """A dictionary of one kind of thing is looked up by any key, and another by its own."""
    if isinstance(value, list):
        return f"Array<{of_value(value[0])}>"
    if not isinstance(value, dict):
        return "string"
    kinds = {key: of_value(item) for key, item in value.items()}
    if len(distinct := set(kinds.values())) == 1:
        return f"Record<string, {distinct.pop()}>"
    return "{ " + "; ".join(f"{key}: {kind}" for key, kind in kinds.items()) + " }"


def main() -> None:
    parts = [p for p in vars(protocol).values() if isinstance(p, type(protocol.Part))]
    requests = get_args(protocol.Request)
    replies = [part for part in protocol.Message.__subclasses__() if part not in requests]
    lines = [
        *(of_struct(inspect.type_info(part)) for part in parts if issubclass(part, protocol.Part)),
        "type Request = " + " | ".join(part.__name__ for part in requests),
        "type Reply = " + " | ".join(part.__name__ for part in replies),
        "type Words = " + of_value(words(translator())),
    ]
    TARGET.parent.mkdir(exist_ok=True)
    TARGET.write_text("declare namespace Wire {\n" + "\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
