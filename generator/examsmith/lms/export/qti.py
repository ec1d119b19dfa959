"""QTI 1.2 in the shapes that Canvas's importer looks for. It ignores any other logic."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from shutil import copyfileobj
from tempfile import TemporaryFile
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from examsmith.exams.outputs import digest
from examsmith.lms.export.fields import Band, Box, Choice, Field, TextBox
from examsmith.lms.export.page import Html, code_line, xml_text
from examsmith.lms.export.questions import Pool
from examsmith.render.documents import Setting
from examsmith.render.html import prose_html

IMAGES = "images"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n'
_LAST_PLACE = Decimal("0.0001")
_OUTCOMES = (
    '<outcomes><decvar varname="SCORE" vartype="Decimal" minvalue="0" maxvalue="100"/></outcomes>'
)
_SETTINGS_TYPE = "associatedcontent/imscc_xmlv1p1/learning-application-resource"


@dataclass(frozen=True)
class Item:
    text: Html
    solution: Html
    fields: tuple[Field, ...]
    """One, or none, or menus. Their prose is HTML already."""
    has_menus: bool


def blank_name(index: int) -> str:
    return f"blank{index + 1}"


def write_package(file: BinaryIO, setting: Setting, pools: Iterable[Pool[Item]]) -> None:
    images: dict[str, None] = {}
    total, ident = 0.0, ""
    # A zip is written one member at a time, so the questions wait while their images go in.
    with ZipFile(file, "w") as package, TemporaryFile() as groups:
        for number, pool in enumerate(pools, 1):
            total += pool.points
            groups.write(_group_opening(number, pool).encode())
            for title, questions in pool.problems:
                for code, item in questions:
                    # Canvas overwrites a quiz of the same ident, so each export has its own.
                    ident = ident or f"quiz_{digest(f'{setting.title} {code}'.encode())[:16]}"
                    groups.write(_item(title, code, item, pool.points, setting).encode())
                    for name, content in (item.text.files | item.solution.files).items():
                        if name not in images:
                            package.writestr(_member(f"{IMAGES}/{name}"), content)
                            images[name] = None
            groups.write(b"</section>\n")
        groups.seek(0)
        with package.open(_member(f"{ident}/{ident}.xml"), "w") as member:
            member.write(_quiz_opening(ident, setting.title).encode())
            copyfileobj(groups, member)
            member.write(b"</section></assessment></questestinterop>\n")
        package.writestr(_member(f"{ident}/assessment_meta.xml"), _settings(ident, setting, total))
        package.writestr(_member("imsmanifest.xml"), _manifest(ident, images))


def _member(name: str) -> ZipInfo:
    """With no date, so that the same questions make the same bytes."""
    member = ZipInfo(name)
    member.compress_type, member.external_attr = ZIP_DEFLATED, 0o644 << 16
    return member


def _attribute(text: str) -> str:
    return xml_text(text[:200]).replace('"', "&quot;")


def _quiz_opening(ident: str, title: str) -> str:
    return (
        f'{_DECLARATION}<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">\n'
        f'<assessment ident="{ident}" title="{_attribute(title)}"><section ident="root_section">\n'
    )


def _group_opening(number: int, pool: Pool[Item]) -> str:
    return (
        f'<section ident="group_{number}" title="{_attribute(pool.title)}">'
        "<selection_ordering><selection><selection_number>1</selection_number>"
        f"<selection_extension><points_per_item>{pool.points:g}</points_per_item>"
        "</selection_extension></selection></selection_ordering>\n"
    )


def _settings(ident: str, setting: Setting, points: float) -> str:
    description = prose_html(setting.instructions, setting.macros, mathjax=True)
    return (
        f'{_DECLARATION}<quiz identifier="{ident}" xmlns="http://canvas.instructure.com/xsd/cccv1p0">'
        f"<title>{xml_text(setting.title)}</title>"
        f"<description>{xml_text(str(description))}</description>"
        "<shuffle_answers>false</shuffle_answers><scoring_policy>keep_highest</scoring_policy>"
        f"<quiz_type>assignment</quiz_type><points_possible>{points:g}</points_possible>"
        # Until the instructor decides otherwise, an early finisher takes no solutions away.
        "<hide_results>always</hide_results><show_correct_answers>false</show_correct_answers>"
        "<allowed_attempts>1</allowed_attempts></quiz>\n"
    )


def _manifest(ident: str, images: Iterable[str]) -> str:
    settings = f"{ident}/assessment_meta.xml"
    pictures = "".join(
        f'<resource identifier="image_{number}" type="webcontent" href="{IMAGES}/{name}">'
        f'<file href="{IMAGES}/{name}"/></resource>\n'
        for number, name in enumerate(images, 1)
    )
    return (
        f'{_DECLARATION}<manifest identifier="manifest_{ident}" '
        'xmlns="http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1">\n'
        "<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>\n"
        f'<organizations/><resources>\n<resource identifier="{ident}" type="imsqti_xmlv1p2">'
        f'<file href="{ident}/{ident}.xml"/><dependency identifierref="meta_{ident}"/></resource>\n'
        f'<resource identifier="meta_{ident}" type="{_SETTINGS_TYPE}" href="{settings}">'
        f'<file href="{settings}"/></resource>\n{pictures}</resources></manifest>\n'
    )


def _item(title: str, code: str, item: Item, points: float, setting: Setting) -> str:
    kind, responses, scoring, feedback = _interaction(item)
    metadata = "".join(
        f"<qtimetadatafield><fieldlabel>{label}</fieldlabel><fieldentry>{entry}</fieldentry>"
        "</qtimetadatafield>"
        for label, entry in (("question_type", kind), ("points_possible", f"{points:g}"))
    )
    text = _material(code_line(code, setting) + item.text.text)
    general = _shows("<other/>", "general")
    processing = f"<resprocessing>{_OUTCOMES}{general}{scoring}</resprocessing>"
    return (
        f'<item ident="item_{code}" title="{_attribute(title)} {code}">'
        f"<itemmetadata><qtimetadata>{metadata}</qtimetadata></itemmetadata>\n"
        f"<presentation>{text}{responses}</presentation>\n{processing}\n"
        f"{_feedback('general', item.solution.text)}{feedback}</item>\n"
    )


def _interaction(item: Item) -> tuple[str, str, str, str]:
    """Its type, responses, scoring and feedback."""
    match item.fields:
        case _ if item.has_menus:
            menus = [field for field in item.fields if isinstance(field, Choice)]
            return "multiple_dropdowns_question", *_menus(menus), ""
        case [Box(bands)]:
            # Every numeric condition is imported as right, so a mistake must never be one.
            scoring = "".join(_scores(_within(band)) for band in bands if band.credit == 1)
            return "numerical_question", _typed(' fibtype="Decimal"'), scoring, ""
        case [TextBox(spellings)]:
            right = "".join(_equals(xml_text(s.text)) for s in spellings if s.credit == 1)
            return "short_answer_question", _typed(""), _scores(right), ""
        case [Choice() as choice]:
            return _choice(choice)
    return "text_only_question", "", "", ""


def _typed(attributes: str) -> str:
    return (
        f'<response_str ident="response1" rcardinality="Single"><render_fib{attributes}>'
        '<response_label ident="answer1"/></render_fib></response_str>'
    )


def _within(band: Band) -> str:
    """The bounds are symmetric, with slack for the centre's rounding and for floating point."""
    centre = round(band.centre * 10_000) * _LAST_PLACE
    margin = band.margin and band.margin + _LAST_PLACE
    exact, low, high = (f"{x.normalize():f}" for x in (centre, centre - margin, centre + margin))
    return (
        f'<or>{_equals(exact)}<and><vargte respident="response1">{low}</vargte>'
        f'<varlte respident="response1">{high}</varlte></and></or>'
    )


def _choice(choice: Choice) -> tuple[str, str, str, str]:
    is_single = choice.style != "several"
    options = {f"option{number}": option for number, option in enumerate(choice.options, 1)}
    labels = _labels((ident, _material(option.prose)) for ident, option in options.items())
    cardinality = "Single" if is_single else "Multiple"
    responses = (
        f'<response_lid ident="response1" rcardinality="{cardinality}">{labels}</response_lid>'
    )
    explained = {ident: option.feedback for ident, option in options.items() if option.feedback}
    links = "".join(_shows(_equals(ident), ident) for ident in explained)
    if is_single:
        right = next(_equals(ident) for ident, option in options.items() if option.credit == 1)
    else:
        ticks = (_equals(i) if o.credit else f"<not>{_equals(i)}</not>" for i, o in options.items())
        right = f"<and>{''.join(ticks)}</and>"
    kind = "multiple_choice_question" if is_single else "multiple_answers_question"
    return (
        kind,
        responses,
        links + _scores(right),
        "".join(map(_feedback, explained, explained.values())),
    )


def _menus(menus: list[Choice]) -> tuple[str, str]:
    responses, scoring = "", ""
    for index, menu in enumerate(menus):
        name = blank_name(index)
        options = {f"{name}_{number}": option for number, option in enumerate(menu.options, 1)}
        labels = _labels((ident, _material(o.prose, "plain")) for ident, o in options.items())
        inside = _material(name, "plain") + labels
        responses += f'<response_lid ident="response_{name}">{inside}</response_lid>'
        right = next(ident for ident, option in options.items() if option.credit == 1)
        scoring += (
            f"<respcondition><conditionvar>{_equals(right, f'response_{name}')}</conditionvar>"
            f'<setvar action="Add" varname="SCORE">{100 / len(menus):.2f}</setvar></respcondition>'
        )
    return responses, scoring


def _labels(materials: Iterator[tuple[str, str]]) -> str:
    labels = (
        f'<response_label ident="{i}">{material}</response_label>' for i, material in materials
    )
    return f"<render_choice>{''.join(labels)}</render_choice>"


def _material(text: str, kind: str = "html") -> str:
    return f'<material><mattext texttype="text/{kind}">{xml_text(text)}</mattext></material>'


def _equals(value: str, response: str = "response1") -> str:
    return f'<varequal respident="{response}">{value}</varequal>'


def _scores(condition: str) -> str:
    return (
        f'<respcondition continue="No"><conditionvar>{condition}</conditionvar>'
        '<setvar action="Set" varname="SCORE">100</setvar></respcondition>'
    )


def _shows(condition: str, name: str) -> str:
    return (
        f'<respcondition continue="Yes"><conditionvar>{condition}</conditionvar>'
        f'<displayfeedback feedbacktype="Response" linkrefid="{name}_fb"/></respcondition>'
    )


def _feedback(name: str, html: str) -> str:
    return f'<itemfeedback ident="{name}_fb"><flow_mat>{_material(html)}</flow_mat></itemfeedback>'
