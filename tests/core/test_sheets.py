import csv

from chalicelib.core.sheets import hundredths, sheet


def test_text_stays_text_and_numbers_stay_numbers():
    cells = ["=1+1", " @sum", "-2", 'Adé, "A"', -2, hundredths(-2666), None]
    text = sheet("a.csv", ["x"], [cells]).text
    assert list(csv.reader(text.splitlines()))[1] == [
        "'=1+1",
        "' @sum",
        "'-2",
        'Adé, "A"',
        "-2",
        "-26.66",
        "",
    ]
