"""Keeps translations/*.ts in step with the sources, or checks that they are, and that every translation is sound.

Qt's lupdate cannot follow C++23, and files texts under the wrong class. So this finds the calls itself, and puts all
texts into one context. A text with two meanings takes a second argument: tr("Run", "verb").
"""

from __future__ import annotations

import argparse
import json
import re
import sys
import xml.etree.ElementTree as xml
from dataclasses import dataclass
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parent.parent
LITERAL: str = r'"(?:[^"\\\n]|\\.)*"'
CALL: re.Pattern[str] = re.compile(
    rf"\b(?:tr\(|translate\(\s*{LITERAL},)\s*(?P<text>(?:{LITERAL}\s*)+)(?:,\s*(?P<meaning>{LITERAL}))?"
)
PLACEHOLDER: re.Pattern[str] = re.compile(r"%L?[1-9n]|%[vm]\b|\[\*\]|\*\.\w+")
NOTE: str = "Model-translated, and not reviewed by a native speaker."


@dataclass(frozen=True)
class Source:
    text: str
    meaning: str

    def is_plural(self) -> bool:
        return re.search(r"%L?n", self.text) is not None


Catalogue = dict[Source, list[str]]


def unquoted(literals: str) -> str:
    return "".join(json.loads(one) for one in re.findall(LITERAL, literals))


def sources() -> dict[Source, str]:
    """Each with the first file that has it."""
    found: dict[Source, str] = {}
    for path in sorted(path for folder in ("core", "widgets", "app") for path in (ROOT / folder).rglob("*.[ch]*")):
        name = path.relative_to(ROOT).as_posix()
        # The command line is in English.
        if not name.startswith(("app/cli/", "app/pictures/", "app/main", "core/run/reference")):
            for call in CALL.finditer(path.read_text(encoding="utf-8")):
                found.setdefault(Source(unquoted(call["text"]), unquoted(call["meaning"] or "")), name)
    return found


def read(path: Path) -> Catalogue:
    """Without what is unfinished."""
    catalogue: Catalogue = {}
    for message in xml.parse(path).iter("message"):
        translation = message.find("translation")
        if translation is not None and translation.get("type") != "unfinished":
            forms = [form.text or "" for form in translation.findall("numerusform") or [translation]]
            catalogue[Source(message.findtext("source", ""), message.findtext("comment", ""))] = forms
    return catalogue


def write(path: Path, language: str, wanted: dict[Source, str], known: Catalogue) -> None:
    root = xml.Element("TS", version="2.1", language=language, sourcelanguage="en")
    if language != "en":
        xml.SubElement(root, "extra-origin").text = NOTE
    context = xml.SubElement(root, "context")
    xml.SubElement(context, "name").text = "Botscope"
    for source, file in wanted.items():
        message = xml.SubElement(context, "message", {"numerus": "yes"} if source.is_plural() else {})
        xml.SubElement(message, "location", filename="../" + file)
        xml.SubElement(message, "source").text = source.text
        if source.meaning:
            xml.SubElement(message, "comment").text = source.meaning
        translation = xml.SubElement(message, "translation", {} if source in known else {"type": "unfinished"})
        if source.is_plural():
            for form in known.get(source, ["", ""]):
                xml.SubElement(translation, "numerusform").text = form
        else:
            translation.text = known.get(source, [""])[0]
    xml.indent(root)
    path.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{xml.tostring(root, "unicode")}\n', "utf-8")


def fault_of(source: Source, forms: list[str] | None) -> str | None:
    if forms is None or not all(form.strip() for form in forms):
        return "is unfinished"
    if len(forms) != (2 if source.is_plural() else 1):
        return "has the wrong number of plural forms"
    if any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(source.text)) for form in forms):
        return "has other placeholders than its source"
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--update", action="store_true", help="add new texts as unfinished, and drop those that are gone")
    update: bool = parser.parse_args().update
    everything = sources()
    faults: list[str] = []
    for path in sorted((ROOT / "translations").glob("botscope_*.ts")):
        language = path.stem.removeprefix("botscope_")
        # English needs only its plural forms.
        wanted = {source: file for source, file in everything.items() if language != "en" or source.is_plural()}
        known = read(path)
        if update:
            write(path, language, wanted, known)
        else:
            faults += [f"{path.name}: {gone.text!r} is in no source" for gone in known if gone not in wanted]
        faults += [f"{path.name}: {one.text!r} {fault}" for one in wanted if (fault := fault_of(one, known.get(one)))]
    print(*faults, f"translations: {len(everything)} texts, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
