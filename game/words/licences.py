"""The licences of the works that come with the game, read from its assets."""

from importlib.resources import files


def licence_texts() -> dict[str, str]:
    """By the work's name. An installed app has `assets/licences`; a checkout has only its fonts."""
    folders = (each for each in files("assets").iterdir() if each.name in ("fonts", "licences"))
    found = (each for folder in folders for each in folder.iterdir() if each.name.endswith(".txt"))
    texts = {_work_named_by(each.name): each.read_text(encoding="utf-8") for each in found}
    return dict(sorted(texts.items(), key=lambda item: item[0].lower()))


def _work_named_by(file: str) -> str:
    name = file.removesuffix(".txt")
    if name.startswith("fontpkg-"):
        return name.removeprefix("fontpkg-").replace("-", " ").title()
    return f"Noto Sans {name.removesuffix('-LICENSE')}" if name.endswith("-LICENSE") else name
