import pytest

from naval_env.core.errors import SheetError
from naval_env.sheets.files import MAX_FILE_BYTES, read_data, replacing, write_json

TEXTS = {"a.toml": 'name = "Sjöulv"\nspeed = 40\n', "a.JSON": '{"name": "Sjöulv",\n"speed": 40}\n'}


@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-8", "\r")])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, encoding, newline):
    (tmp_path / name).write_text(TEXTS[name], encoding, newline=newline)
    assert read_data(tmp_path / name) == {"name": "Sjöulv", "speed": 40}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", TEXTS["a.toml"].encode("utf-16"), "not UTF-8"),
        ("a.toml", TEXTS["a.toml"].encode("cp1252"), "not UTF-8"),
        ("a.toml", b" \n", "empty"),
        ("a.toml", "round = 1\nspeed =\u00a040".encode(), r"not valid TOML.*line 2.*'speed =\\xa040'"),
        ("a.json", b'{"a": 1,\n}', "not valid JSON.*line [12]"),
        ("a.json", b'{"a": 1, "a": 2}', "'a' is given twice"),
        ("a.json", b"[1]", "expected a table"),
        ("a.json", b"[" * 100_000, "nested too deeply"),
        ("a.toml", b"#" * (MAX_FILE_BYTES + 1), "limit of 1,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_names_itself_and_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(SheetError, match=f"{name}: .*{cause}"):
        read_data(tmp_path / name)


def test_a_missing_file_or_a_folder_is_a_users_mistake(tmp_path):
    for path in (tmp_path / "absent.toml", tmp_path):
        with pytest.raises(SheetError, match=path.name):
            read_data(path)


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    def write_half():
        with replacing(tmp_path / "a.json") as scratch:
            scratch.write_text("{")
            raise KeyboardInterrupt

    write_json(tmp_path / "a.json", {"round": 1})
    with pytest.raises(KeyboardInterrupt):
        write_half()
    assert [read_data(path) for path in tmp_path.iterdir()] == [{"round": 1}]
