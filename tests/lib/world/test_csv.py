import pytest

from lantern.core.csv import layer

CLEAN = b"0,12,-1\n3,-1,255\n"


@pytest.fixture
def read(tmp_path):
    def read(data, *arguments):
        (tmp_path / "map.csv").write_bytes(data)
        return layer(str(tmp_path / "map.csv"), *arguments)

    return read


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        CLEAN.strip(),
        CLEAN.replace(b",", b"\t"),
        CLEAN.replace(b",", b",\t"),
        b'"0"\t"12"\t"-1"\t\r\n3\t-1\t255\t\r\n\t\t\t\r\n',
        CLEAN.replace(b"\n", b"\r"),
        CLEAN.replace(b",", b", ").replace(b"\n", b",\n"),
        b"\xef\xbb\xbf0;12;-1\r\n3;-1;255\r\n;;\r\n\r\n",
        b'"0","12","-1"\n"3","-1","255"\n"","",""\n',
    ],
)
def test_reads_the_same_however_it_was_saved(read, data):
    assert read(data) == (bytearray((0, 12, 0, 3, 0, 255)), 3)


def test_a_layer_is_laid_over_those_below(read):
    cells = bytearray(b"\7" * 6)
    assert read(CLEAN, cells)[0] is cells
    assert list(cells) == [0, 12, 7, 3, 7, 255]


@pytest.mark.parametrize(
    ("data", "below", "message"),
    [
        (b"", 0, "line 1: the file is empty"),
        (b"1,2\n1,x\n", 0, "line 2: column 2: 'x' is not a tile from -1 to 63"),
        (b"1,64\n", 0, "line 1: column 2: '64' is not a tile"),
        (b"-2,1\n", 0, "line 1: column 1: '-2' is not a tile"),
        (b"1,,1\n", 0, "line 1: column 2: '' is not a tile"),
        (b"1,-2147483645\n", 0, "line 1: column 2: the tile is flipped or turned"),
        (b"\xff\xfe1\0,\0002\0", 0, "line 1: column 1: "),
        (b"1,2\n1\n", 0, "line 2: 1 columns, but line 1 has 2"),
        (b"1,2\n\n\n1,2\n", 0, "line 2: the row is empty"),
        (b"1,2\n1,2\n", 2, "line 2: larger than the layer below"),
        (b"1,2\n1,2\n", 6, "line 2: smaller than the layer below"),
    ],
)
def test_a_mistake_is_named(read, data, below, message):
    with pytest.raises(ValueError, match="map.csv " + message):
        read(data, bytearray(below), 64)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ValueError, match=r"none\.csv: the file is missing"):
        layer(str(tmp_path / "none.csv"))
