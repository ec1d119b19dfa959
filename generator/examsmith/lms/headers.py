"""The headers under which class files say who a row is about, and when it was handed in."""

import re
from functools import lru_cache

from examsmith.exams.people import words

# Where a file has several headers of one field, the earlier one here is preferred.
_HEADERS = {
    "id": """student id, sis user id, sis id, id number, org defined id, sid, student number,
        student no, student nr, student num, student id number, student id no, id no, stu id,
        university id, campus id, school id, banner id, empl id, candidate number, roll number,
        roll no, registration number, reg no, matriculation number, matric number, matric no,
        matrikelnummer, matrikelnr, id-nummer, numéro d'identification, numéro étudiant,
        número de id, matrícula, matricule, matricola, studentnummer, 学号, uid, user id, id""",
    "name": """full name, student name, student full name, name, student, display name,
        first and last name, first name / last name, names, students, learner, participant,
        vollständiger name, nom complet, nombre completo, nom, nombre, nome, naam, 姓名""",
    "first": """first name, given name, given names, forename, forenames, first, firstnames,
        student first name, vorname, prénom, voornaam""",
    "last": """last name, surname, family name, last, student last name, nachname,
        nom de famille, apellido, apellidos, sobrenome, cognome, achternaam""",
    "email": """email address, email, student email, university email, school email, mail,
        e-mail-adresse, adresse de courriel, courriel, dirección de correo, correo,
        correo electrónico""",
    "username": "username, sis login id, login id, login, net id, anmeldename, benutzername",
    "section": """section, sections, section name, section names, groups, group, class, tutorial,
        gruppe, gruppen, groupe, groupes, grupo, grupos""",
    "role": "role, roles",
    "paper": "paper, paper code, paper id, exam code, code",
    "submitted": """submitted, submitted at, submitted on, submission time, submission date,
        date submitted, completed, completion time, timestamp, saved, beendet, zeitstempel,
        horodateur, marca temporal, date""",
    "time": "time",
    "attempt": "attempt, attempt number, attempt no, versuch",
    "status": "status, state",
}
_QUESTION_WORDS = {"please", "enter", "type", "write", "what", "is", "the", "your"}
_NUMBERING_OR_REMARK = re.compile(r"^\d+[.)]\s+(?=\D)|(?<=\w\w)\s*\([^()]{3,}\)\W*$")


@lru_cache(maxsize=4096)
def header_key(text: str) -> str:
    """A header without its case, accents, punctuation and the wording of a form's question.

    >>> header_key("Student_ID"), header_key("2. What is your student ID? (7 digits)")
    ('studentid', 'studentid')
    """
    bare = _NUMBERING_OR_REMARK.sub("", text[:200].replace("?", "")).replace("#", " number ")
    return "".join(word for word in words(bare) if word not in _QUESTION_WORDS)


FIELD_OF_HEADER = {
    header_key(header): field for field, text in _HEADERS.items() for header in text.split(",")
}
"""Header key to field, in order of preference."""
NAMING_FIELDS = ("id", "name", "first", "last", "email", "username")
IDENTIFYING_HEADERS = frozenset(
    key for key, field in FIELD_OF_HEADER.items() if field in (*NAMING_FIELDS, "paper")
)
"""What tells a header from a title row, which may well say "Date" or "Section"."""
