import random
from datetime import date
from io import BytesIO
from itertools import combinations
from pathlib import Path

import openpyxl
import pytest
import xlwt
from odf import opendocument, table, text

from puzzlebook.errors import RequestError
from puzzlebook.roster import Pupil, read_roster
from puzzlebook.sources import Source, read_source

CLASS = [
    Pupil("Inês Gonçalves", "Inês", None),
    Pupil("João da Silva", "João", None),
    Pupil("Ana Costa", "Ana", None),
]
PLAIN = "Inês Gonçalves\nJoão da Silva\nAna Costa\n"


def lines(pattern, top="", bottom=""):
    """The invented class, a line for each pupil."""
    parts = [pupil.name.split(" ", 1) for pupil in CLASS]
    rows = [
        pattern.format(n=number, name=f"{first} {last}", first=first, last=last)
        for number, (first, last) in enumerate(parts, 1)
    ]
    return "\n".join([top, *rows, bottom]).strip("\n")


def read(content, name_column=None):
    data = content.encode() if isinstance(content, str) else content
    return read_roster(Source("class.txt", data), name_column)


def names(content, name_column=None):
    return [pupil.name for pupil in read(content, name_column)]


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    return saved(book)


def xls(**sheets):
    book = xlwt.Workbook()
    for title, rows in sheets.items():
        sheet = book.add_sheet(title)
        for y, row in enumerate(rows):
            for x, value in enumerate(row):
                sheet.write(y, x, value)
    return saved(book)


def ods(**sheets):
    book = opendocument.OpenDocumentSpreadsheet()
    for title, rows in sheets.items():
        book.spreadsheet.addElement(sheet := table.Table(name=title))
        for row in rows:
            sheet.addElement(line := table.TableRow())
            for value in row:
                line.addElement(cell := table.TableCell(valuetype="string"))
                cell.addElement(text.P(text=str(value)))
    return saved(book)


def test_the_example():
    pupils = read_roster(read_source(Path(__file__).parents[2] / "examples/class.csv", "roster"))
    assert len(pupils) == 12
    assert pupils[0] == ("Inês Gonçalves", "Inês", "easy")
    assert pupils[10] == ("Jean-Luc Noël", "Jean-Luc", None)


@pytest.mark.parametrize(
    "content",
    [
        PLAIN,
        PLAIN.replace("\n", "\r"),
        "\n Ine\u0302s \xa0Gonçalves\u200b \n\nJoão da Silva\t\nAna Costa\n",
        "Inês Gonçalves, João da Silva, Ana Costa",
        lines("{name},"),
        lines("{n}. {name}", "Sunflowers"),
        lines("{n}) {last}, {first}"),
        lines("0{n} - {name}"),
        lines("{n}\t{name}", "Sunflowers"),
        lines("• {name}", "Sunflowers:"),
        lines("{name}", "Turma 3.º B\n", "Total: 3"),
        lines("{name}", "List of pupils\nSpring 2027"),
        lines("{name}", "Sunflowers\nStudent's name\n------"),
        lines("{last}, {first}"),
        lines("{last}, {first}", "Name"),
        lines("{last}, {first}", "Apellidos, Nombre"),
        lines('"{last}, {first}" ,7', "Name,Age"),
        lines("{last}, {first};3B", "Class 3B, room 4"),
        lines("{n};{name};F;0{n}/03/2019;p{n}@example.org"),
        lines("{name};Student"),
        lines("{name}", bottom="3 pupils"),
        lines("{name:18}{n}", "Name              Age"),
        lines("{first}  ;  {last}", "First  name  ;  Surname"),
        "n/a,Inês Gonçalves\n2,João da Silva\n3,Ana Costa",
        lines("{n}. **{name}**", "```text", "```"),
        lines("{name}", "Alunos do 3º B"),
        lines("{name}", "Hilltop Primary\nMrs Lee\nName"),
        lines(";;{name};;\n;;;;", "Alunos\n;Nº;Nome do(a) aluno(a);;", ";4;;;\nTotal;3"),
        lines("{name},late; tired", "Name,Notes"),
        lines("{name};{n}", "sep=;\nNominativo;N."),
        lines("| {name} | {n} |", "| Name | No |\n|---|---|"),
        lines("{name},7", "Who,Age"),
        lines("{n},{name},Kim {last}", "Student,Name,Parent name"),
        lines("{name};7\nName;Age", "Teacher:;Kim Lee\nName;Age"),
        lines("{last},{first}", "LastName,first_name"),
        lines("{first}, {last}", "First name, Surname"),
        lines("{last};{first}", "NOM;Prénom"),
        lines("{last};{first}", "Nom de l’élève;Prenom"),
        lines("{last}\t{first}", "Name\tVorname"),
        lines("{last};{first}", "Cognome;Nome"),
        lines("{first};{last}", "Nome;Apelido"),
        lines("{first};{last}", "Nome;Sobrenome"),
        lines("{name};Bia", "Nome completo;Apelido"),
        lines("{name};{first}", "Name;First name"),
        lines("{name};{last}", "Name;Surname"),
    ],
)
def test_every_form_gives_the_same_class(content):
    assert read(content) == CLASS


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
def test_encodings(encoding):
    assert read(PLAIN.encode(encoding)) == CLASS


@pytest.mark.parametrize(
    "content",
    [
        "Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Ana\nSanz;-;Hugo",
        "Nombre;Apellido2;Apellido1\nAna;Gil;Ruiz\nHugo;;Sanz",
        "Nombre;Apellido;Apellido\nAna;Ruiz;Gil\nHugo;Sanz;",
    ],
)
def test_two_surnames(content):
    assert names(content) == ["Ana Ruiz Gil", "Hugo Sanz"]


@pytest.mark.parametrize(
    "pupils",
    [
        ["Ana", "Ana", "Bo"],
        ["Student 1", "Student 2"],
        ["Sala Marco", "D. Child", "Anna Maria Kind", "Klasse Anna"],
        ["Ana 2", "Anna Klasse", "John Smith, Jr.", "Tom Child", "J"],
        ["李明", "محمد علي", "Иван Петров", "अनन्या", "ANA SILVA", "rui"],
    ],
)
def test_unusual_names_are_kept(pupils):
    assert names("\n".join(pupils)) == pupils


def test_the_first_name_is_found_after_a_surname():
    assert read("DUPONT Marie\nJJ Smith") == [
        ("DUPONT Marie", "Marie", None),
        ("JJ Smith", "JJ", None),
    ]
    assert read("Cognome e nome\nDe Luca Sara") == [("De Luca Sara", "Sara", None)]


@pytest.mark.parametrize(
    ("header", "words"),
    [
        ("Name;Level", "Beginner EASY medium hard expert"),
        ("Nome;Nível", "Iniciante Fácil Médio Difícil Especialista"),
        ("Nombre;Dificultad", "Principiante facil Medio DIFÍCIL Experto"),
        ("Prénom;Niveau", "Débutant Facile Moyen Difficile Expert"),
        ("Name;Schwierigkeit", "Anfänger Leicht Mittel Schwer Experte"),
        ("", "Principiante Facile Medio Difficile Esperto"),
        ("Name;Difficulty", "1 2 3 4 5"),
    ],
)
@pytest.mark.parametrize("separator", [";", ", "])
def test_levels(header, words, separator):
    content = "\n".join([header, *(f"Ana;{word}" for word in words.split()), "Bo"])
    levels = [pupil.level for pupil in read(content.replace(";", separator))]
    assert levels == ["beginner", "easy", "medium", "hard", "expert", None]


def test_numbers_without_a_header_are_no_levels():
    assert read(lines("{name};{n}")) == CLASS


@pytest.mark.parametrize(
    ("content", "name_column"),
    [
        (lines("{last};{first}"), "2+1"),
        (lines("{first}, {last}"), "a, B"),
        (lines("{last};{first}", "Nazwisko;Imię"), "imie+Nazwisko"),
        (lines("Kim;{name}", "Name;Ours, this year"), "ours, this year"),
        (lines("Kim;{name}", "Name;Name"), "2"),
    ],
)
def test_choosing_columns(content, name_column):
    assert read(content, name_column) == CLASS


@pytest.mark.parametrize("name_column", ["Nom", "0", "3", "Z", "1+1", "1+"])
def test_a_wrong_choice_lists_the_columns(name_column):
    with pytest.raises(RequestError, match=r"name_column: .* 1 'Name', 2 'Age'"):
        read("Name,Age\nAna,7", name_column)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "'class.txt' lists no pupils"),
        ("Class 3B\nNo;Name\n1;\n2;", "'class.txt' lists no pupils"),
        (lines("{last},{first}"), "1 'Gonçalves', 2 'Inês'.*--name-column"),
        ("Name;Name\nAna;Bo", "several columns"),
        ("Ana Costa, Bo Li\nRui Reis, Eva Gil", "several columns"),
        ("Name,Level\n\nAna,tricky\nBo,6", "row 3: 'tricky' is not a level.*\n.*row 4: '6'"),
        ("Ana,easy\nBo,easy\nRui,eazy", "row 3: 'eazy' is not a level"),
        ("Name,Age\nAna,7\n,Bo", "row 3: 'Bo' has no name"),
        ("Name,Age\nCosta, Ana,7", "row 2: .* more cells than the header"),
        ("Name\nAna\n12/03/2019", "row 3: '12/03/2019' is not a name"),
        ("Ana\nBo\nName\nRui", "pupils above its header"),
        ('Name,Notes\nAna,"late\nBo,', "quotation mark"),
        ('Name\n"Ana\nBo"', "may be several names"),
        ("JoÃ£o\nAna", "garbled"),
        ("Niccolт\nAna", "garbled"),
        ("A" * 101, "over 100 characters"),
        pytest.param("Ana\n" * 5001, "over 5,000 pupils", id="long"),
        ("<html>Ana</html>", "neither plain text nor a spreadsheet"),
        (bytes(range(256)), "not text in any known encoding"),
        (b"PK\x03\x04Ana", "damaged"),
    ],
)
def test_refusals(content, message):
    with pytest.raises(RequestError, match=f"roster: .*{message}"):
        read(content)


SHEET = [
    ["Sunflowers"],
    [""],
    ["", "Nº", "Apelido", "Nome", "Nascimento", "Nível"],
    ["", 1, "Gonçalves", "Inês ", date(2019, 3, 1), 2],
    ["", 2, "Costa", "Ana", date(2019, 5, 9), ""],
]


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
def test_workbooks(workbook):
    data = workbook(notes=[["Read me"], ["Bring a pencil"]], pupils=SHEET)
    assert read(data) == [("Inês Gonçalves", "Inês", "easy"), CLASS[2]]
    assert names(data, "D") == ["Inês", "Ana"]


def test_each_visible_class_is_read_once():
    marks = [["Name", "Mark"], ["Ana", 7], ["Bo", 9]]
    data = xlsx(a=marks, b=[["Rui"], ["Ana"]], again=marks, hidden=[["Name"], ["Eva"]])
    assert names(data) == ["Ana", "Bo", "Rui", "Ana"]


def test_a_broken_formula_is_not_skipped():
    with pytest.raises(RequestError, match="sheet 'a', row 3: '#REF!' is not a name"):
        read(xlsx(a=[["Name"], ["Ana"], ["#REF!"]]))


def test_a_vast_sheet_is_refused():
    with pytest.raises(RequestError, match="spans over 1,000,000 cells"):
        read(xlsx(a=[*[["Ana"]] * 100, {"XFD": "Bo"}]))


def test_only_request_errors_escape():
    chance = random.Random(1)
    scraps = [*',;\t|"\n\n\n -+.(:1é\0', "Name", "Vorname", "Level", "Ana", "easy", "Jr", "Total"]
    books = [workbook(pupils=SHEET) for workbook in (xlsx, xls, ods)]
    cases = ["".join(chance.choices(scraps, k=chance.randrange(25))) for _ in range(1500)]
    for book in books * 50:
        at = chance.randrange(len(book))
        cases.append(book[:at] + chance.randbytes(2) + book[at + 2 :])
    accepted = 0
    for case in cases:
        try:
            pupils = read(case, chance.choice([None, None, None, "1", "2+1", "Name", ","]))
        except RequestError:
            continue
        accepted += 1
        assert all(pupil.first_name and pupil.first_name in pupil.name for pupil in pupils)
    assert accepted > 100


def test_a_western_list_is_read_rightly_or_refused_but_never_garbled():
    names = [
        "João Silva",
        "Iñaki Ruiz",
        "Inês Leão",
        "Zoë Roy",
        "Jörg Weiß",
        "Chloé Noël",
        "Ana Sá",
    ]
    refused = 0
    for chosen in [*combinations(names, 2), *combinations(names, 3)]:
        try:
            pupils = read_roster(Source("class.txt", "\n".join(chosen).encode("cp1252")))
        except RequestError:
            refused += 1
        else:
            assert tuple(pupil.name for pupil in pupils) == chosen
    assert refused <= 56 // 4  # of the 56 lists, most are read
