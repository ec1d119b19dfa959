"""The invented class of the sample files, and ways to write more files about it."""

import io
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from examsmith.exams.people import Student

SAMPLES = Path(__file__).parent / "samples"
CLASS = tuple(
    Student(id_, name, f"{username}@example.edu", username)
    for id_, name, username in [
        ("0012345", "José Álvarez-Núñez", "jalvarez"),
        ("0098765", "Łukasz Kowalski, Jr.", "lkowalski"),
        ("123456789012", "Thị Hồng Nguyễn", "tnguyen"),
        ("0000781", "Siobhán O'Brien", "sobrien"),
        ("0450012", "Zoë Smith & Jones", "zsmith"),
        ("00731E2", "D’Arcy van der Berg", "dvanderberg"),
    ]
)
JOSE, LUKASZ, HONG, SIOBHAN, ZOE, DARCY = CLASS


def write(folder, content, name="class.csv"):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def xlsx(**sheets):
    """A workbook as a spreadsheet would hold it. A cell is a value, or (value, number format)."""
    workbook = Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for line, row in enumerate(rows, start=1):
            for column, cell in enumerate(row, start=1):
                value, shown = cell if isinstance(cell, tuple) else (cell, None)
                made = sheet.cell(line, column, value)
                made.number_format = shown or made.number_format
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def zipped(members):
    content = io.BytesIO()
    with ZipFile(content, "w", ZIP_DEFLATED) as archive:
        for name, member in members.items():
            archive.writestr(name, member)
    return content.getvalue()
