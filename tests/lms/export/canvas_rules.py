"""Canvas as its importer and scorer are written. This shares nothing with the writer."""

import re
from dataclasses import dataclass
from decimal import Decimal
from urllib.parse import unquote
from xml.etree import ElementTree
from zipfile import ZipFile

from lms.export.moodle_rules import as_text


def parse(content):
    root = ElementTree.fromstring(content)
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


@dataclass
class Item:
    element: ElementTree.Element

    def __post_init__(self):
        self.code = self.element.get("title")[-6:]
        self.kind = self.element.findtext(".//qtimetadatafield/fieldentry")
        self.source = self.element.findtext("presentation/material/mattext")
        self.text = as_text(self.source)
        conditions = self.element.findall("resprocessing/respcondition")
        self.scoring = [each for each in conditions if each.find("setvar") is not None]
        self.options = {
            label.get("ident"): label.findtext("material/mattext")
            for label in self.element.iterfind(".//render_choice/response_label")
        }
        # Whatever it scores, a numeric condition is a right answer.
        self.numbers = [
            [Decimal(each.findtext(f".//{tag}")) for tag in ("varequal", "vargte", "varlte")]
            for each in conditions
            if each.find(".//vargte") is not None
        ]

    @property
    def key(self):
        wrong = {e.text for each in self.scoring for e in each.iterfind(".//not/varequal")}
        named = [e.text for each in self.scoring for e in each.iter("varequal")]
        right = [text for text in named if text not in wrong]
        has_several = self.kind in ("multiple_answers_question", "multiple_dropdowns_question")
        return right if has_several else right[0]

    def mark(self, response):
        match self.kind:
            case "numerical_question":
                typed = round(Decimal(response), 4)
                return int(
                    any(abs(typed - exact) <= high - exact for exact, _, high in self.numbers)
                )
            case "short_answer_question":
                right = [e.text.lower() for e in self.scoring[0].iter("varequal")]
                return int(response.strip().lower() in right)
            case "multiple_choice_question":
                return int(response == self.key)
            case "multiple_answers_question":
                return max(sum(1 if r in self.key else -1 for r in response) / len(self.key), 0)
        return sum(a == b for a, b in zip(response, self.key, strict=True)) / len(self.key)

    def feedback(self, name):
        return self.element.findtext(f"itemfeedback[@ident='{name}_fb']//mattext")


@dataclass
class Group:
    title: str
    points: float
    items: list


def import_groups(path):
    """Fails where Canvas would lose or misread something."""
    with ZipFile(path) as package:
        manifest = parse(package.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.iter("file")}
        assert listed == set(package.namelist()) - {"imsmanifest.xml"}
        resource = manifest.find(".//resource[@type='imsqti_xmlv1p2']")
        settings = manifest.find(
            f".//resource[@identifier='{resource.find('dependency').get('identifierref')}']"
        )
        quiz = parse(package.read(resource.find("file").get("href")))
        assert parse(package.read(settings.get("href"))).get("identifier") == quiz[0].get("ident")
    groups = []
    for section in quiz.iterfind("assessment/section/section"):
        assert section.findtext(".//selection_number") == "1"
        items = [Item(element) for element in section.iter("item")]
        groups.append(
            Group(section.get("title"), float(section.findtext(".//points_per_item")), items)
        )
    for item in (item for group in groups for item in group.items):
        check(item, listed)
    return groups


def check(item, files):
    assert re.fullmatch(r"\w+", item.element.get("ident"))
    for source in re.findall(r'src="([^"]+)"', item.source + item.feedback("general")):
        assert unquote(source).removeprefix("$IMS-CC-FILEBASE$/") in files
        assert not source.endswith(".svg")
    for exact, low, high in item.numbers:
        assert high - exact == exact - low >= 0
        assert all(number.as_tuple().exponent >= -4 for number in (exact, low, high))
    if item.kind == "multiple_dropdowns_question":
        blanks = [each.findtext("material/mattext") for each in item.element.iter("response_lid")]
        assert re.findall(r"\[([\w.-]+)\]", item.source) == blanks
        assert not any("\\(" in text or "<" in text for text in item.options.values())
