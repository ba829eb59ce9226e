"""A class's work as Moodle, Canvas and GitHub Classroom hand it over."""

import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from redpeg import RedpegError
from redpeg.arena.entrants import read_entrant
from redpeg.arena.lineup import open_lineup
from redpeg.arena.runs import Run
from redpeg.arena.submissions.archives import Allowance, unpack
from tests.arena.writing import FIRST, STARTERS, contents, hand_in, small_rules, zipped
from tests.commands import run_here
from tests.support import CLASSIC

SCRIPT = (STARTERS / "bot.js").read_text()
MAC = {"__MACOSX/._bot.py": "\0", ".DS_Store": "\0"}
MOODLE = {
    "Ada Lovelace_1001_assignsubmission_file/bot.py": FIRST,
    "Ada Lovelace_1001_assignsubmission_onlinetext/onlinetext.html": "",
    "Li Wei_1002_assignsubmission_file_/liwei/bot.py": FIRST,
    "Li Wei_1003_assignsubmission_file/bot (1).py": FIRST,
    "Priya Nair_1004_assignsubmission_file/priya.zip": zipped({"a\\bot.js": SCRIPT} | MAC),
    "José Núñez_1005_assignsubmission_file_hunter.py": FIRST,
}
CANVAS = {
    "nunezjose_1002_556_bot.js": SCRIPT,
    "lovelaceada_LATE_1001_557_bot-2.py": FIRST,
    "lovelaceada_LATE_1001_558_tactics.py": "",
    "nairpriya_1003_559_My Project.zip": zipped({"work/bot.py.txt": "", "work/bot.py": FIRST}),
}
GITHUB = {
    "cs101-project-3-battleship-bot-ada-l/bot.py": FIRST,
    "cs101-project-3-battleship-bot-ada-l/tests/test_bot.py": FIRST,
    "cs101-project-3-battleship-bot-ben/src/bot.js": SCRIPT,
}


@contextmanager
def entered(*specs):
    with open_lineup(specs, Run(CLASSIC, 1), unconfined=True) as lineup:
        yield {entrant.name: entrant for entrant in lineup.bots}


def main_file(entrant):
    assert entrant.failure is None
    path = Path(entrant.folder, entrant.file or entrant.command[-1])
    assert path.read_text() in (FIRST, SCRIPT)
    return path.name


@pytest.mark.parametrize("form", ["zip", "zip of a folder", "folder/*", "folder"])
@pytest.mark.parametrize(
    ("files", "students"),
    [
        (
            MOODLE,
            dict.fromkeys(["Ada Lovelace", "Li Wei 1002", "Li Wei 1003"], "bot.py")
            | {"Priya Nair": "bot.js", "José Núñez": "hunter.py"},
        ),
        (CANVAS, {"nunezjose": "bot.js", "lovelaceada": "bot.py", "nairpriya": "bot.py"}),
        (GITHUB, {"ada-l": "bot.py", "ben": "bot.js"}),
    ],
    ids=["Moodle", "Canvas", "GitHub"],
)
def test_each_student_is_entered_by_name_and_nothing_is_changed(tmp_path, files, students, form):
    files = files | MAC | {"grades.csv": ""}
    if form.startswith("zip"):
        inside = {f"all/{n}": data for n, data in files.items()} if "folder" in form else files
        (tmp_path / "download.zip").write_bytes(zipped(inside))
        specs = [tmp_path / "download.zip"]
    else:
        folder = hand_in(tmp_path / "download", files)
        specs = [folder] if form == "folder" else sorted(Path(folder).iterdir())
    before = contents(tmp_path)
    with entered(*specs) as bots:
        assert {name: main_file(bot) for name, bot in bots.items()} == students
    assert contents(tmp_path) == before


def test_plain_names_are_kept_and_a_long_one_loses_whole_words(tmp_path):
    long = "Maria del Carmen Fernández de la Cruz"
    files = {f"{name}/bot.py": FIRST for name in ("mary-ann", "mary-jo", long)}
    files |= {"ben.js": SCRIPT, "priya.zip": zipped({"v1/bot.py": FIRST, "v2/bot.py": FIRST})}
    files |= {"cy.zip": "not a zip", "di.rar": ""}
    with entered(f"{hand_in(tmp_path / 'class', files)}*") as bots:
        said = {name: bot.failure and bot.failure.reason for name, bot in bots.items()}
    assert "v1/bot.py and priya/v2/bot.py. Keep one" in said.pop("priya")
    assert "cy.zip is damaged" in said.pop("cy")
    assert 'It has "di.rar"' in said.pop("di")
    assert said == dict.fromkeys(["mary-ann", "mary-jo", "Maria…Fernández de la Cruz", "ben"])


@pytest.mark.parametrize("name", ["../out.py", "a/../../out.py", "..\\out.py", "{}/out.py"])
def test_an_archive_cannot_write_outside_its_place(tmp_path, name):
    (tmp_path / "a.zip").write_bytes(zipped({"bot.py": "", name.format(tmp_path): ""}))
    with pytest.raises(RedpegError, match="outside its folder"):
        unpack(tmp_path / "a.zip", tmp_path / "in", Allowance())
    assert [path.name for path in tmp_path.iterdir()] == ["a.zip"]


def test_an_archive_makes_no_links_and_cannot_pass_the_limit(tmp_path):
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    (tmp_path / "a.zip").write_bytes(zipped({link: "..", "big": "0" * 600_000}))
    allowance = Allowance(megabytes=1)
    unpack(tmp_path / "a.zip", tmp_path / "once", allowance)
    assert (tmp_path / "once/link").read_text() == ".."
    with pytest.raises(RedpegError, match="past the limit of 1 MB"):
        unpack(tmp_path / "a.zip", tmp_path / "twice", allowance)
    assert not (tmp_path / "twice").exists()


@pytest.mark.parametrize(
    "text",
    [
        'name =\xa0"Team Blue"\ncommand = "node\xa0b.js"',
        "Name = \u201cTeam Blue\u201d\r\nCommand = \u2018node b.js\u2019",
        'name = "Team Blue"\nbuild = """\necho a\necho b"""\ncommand = "node b.js"',
    ],
)
def test_settings_are_read_as_a_rules_file_is(tmp_path, text):
    entrant = read_entrant(hand_in(tmp_path / "ada", {"bot.toml": text}))
    assert (entrant.name, entrant.command) == ("Team Blue", ("node", "b.js"))


def test_a_class_is_checked_in_one_table(tmp_path):
    files = {"nunezjose_1002_556_bot.js": SCRIPT, "lovelaceada_1001_557_essay.pdf": ""}
    (tmp_path / "all.zip").write_bytes(zipped(files))
    done = run_here(
        "check", tmp_path / "all.zip", "--rules", small_rules(tmp_path), "--timeout", 30
    )
    assert done.returncode == 1
    assert 'It has "essay.pdf"' in " ".join(done.stdout.split())
    assert [line.split() for line in done.stdout.splitlines()[-5:-2]] == [
        ["Bot", "Check", "Notes"],
        ["lovelaceada", "PROBLEM", "does", "not", "load"],
        ["nunezjose", "ok"],
    ]
