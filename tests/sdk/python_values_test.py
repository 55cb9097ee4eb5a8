"""What only Python can hand to its writer."""

import enum
import fractions
import math
import os
import types
import unittest
from pathlib import Path

import support
from support import botscope, read_log


class Unprintable:
    def __str__(self):
        raise RuntimeError("no text")


class ArrayNumber:
    """As NumPy's float32, which is no float."""

    def tolist(self):
        return 1.5


class PythonValues(support.WriterTest):
    def written(self, value):
        with botscope.Log(self.path) as scope:
            scope.value("it", value)
        return read_log(self.path)[-1]["values"]["it"]

    def test_what_json_cannot_hold_becomes_text(self):
        cycle = []
        cycle.append(cycle)
        cases = [
            ({1}, "{1}"),
            (cycle, "[[...]]"),
            ({(1, 2): 3}, "{(1, 2): 3}"),
            (b"\xff", "b'\\xff'"),
            (enum.Enum("Mood", "ANGRY").ANGRY, "Mood.ANGRY"),
            ([1, Unprintable()], [1, "Unprintable"]),
            (10 ** 30, str(10 ** 30)),
            ("half \ud83d\n", "half ?\n"),
        ]
        for value, expected in cases:
            with self.subTest(expected=expected):
                self.assertEqual(self.written(value), expected)

    def test_other_libraries_numbers_and_points_stay_numbers_and_points(self):
        self.assertEqual(self.written(ArrayNumber()), 1.5)
        self.assertEqual(self.written(fractions.Fraction(1, 4)), 0.25)
        self.assertEqual(self.written(types.SimpleNamespace(x=1, y=2.5)), [1, 2.5])

    def test_infinity_and_nan_are_bare(self):
        with botscope.Log(self.path) as scope:
            scope.agent(1, math.nan, -math.inf)
            scope.value("range", [math.inf])
        self.assertIn('"position":[NaN,-Infinity],"values":{"range":[Infinity]}', Path(self.path).read_text())

    def test_a_value_is_copied_at_the_call(self):
        items = [1]
        with botscope.Log(self.path) as scope:
            scope.value("items", items)
            items.append(2)
            scope.frame(1)
            scope.value("items", items)
        values = [line["values"]["items"] for line in read_log(self.path) if "values" in line]
        self.assertEqual(values, [[1], [1, 2]])

    def test_an_id_is_a_whole_number_or_a_text(self):
        with botscope.Log(self.path) as scope:
            for id in (-1, 2.0, 2.5, (1, 2), 1 << 64):
                scope.agent(id)
        self.assertEqual([line["agent"] for line in read_log(self.path)[2:]], [-1, 2, "2.5", "(1, 2)", str(1 << 64)])

    def test_a_status_may_be_the_games_enum(self):
        with botscope.Log(self.path) as scope:
            scope.node("Near", enum.Enum("Status", "FAILURE").FAILURE)
        self.assertEqual(read_log(self.path)[-1]["nodes"], [["Near", "failure"]])

    def test_a_mistake_in_a_call_is_named(self):
        self.assertRaisesRegex(ValueError, "HOST:PORT", botscope.Log, address="no port")
        with botscope.Log(self.path) as scope:
            self.assertRaisesRegex(ValueError, "keep_seconds", scope.save, self.path)
            self.assertRaisesRegex(ValueError, "'tick'", scope.json, "tick", 1)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no full device")
    def test_a_full_disk_is_a_warning(self):
        with self.assertWarnsRegex(UserWarning, "ends here"), botscope.Log("/dev/full") as scope:
            scope.frame(1)
