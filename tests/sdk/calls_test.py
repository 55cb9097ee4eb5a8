"""What each call writes. Both writers must write the same."""

import os

import support
from support import HEADER, read_log

TREE = {"type": "selector", "name": "Top", "children": [
    {"type": "sequence", "name": "Attack", "children": [
        {"type": "condition", "name": "Near"},
        {"type": "action", "name": "Strike"},
    ]},
    {"type": "action", "name": "Patrol"},
]}


def make_every_call(game):
    game.event("dawn")
    game.offer("speed", 2)
    game.agent("guard", 1, 2.5, 90)
    game.label("name", "Gérard \"the\" Bold")
    game.label("kind", "guard")
    game.label("team", "castle")
    game.tree("patrol", TREE)
    game.state("Alert", "heard a noise")
    game.json("health_share", 0.5)
    game.value("distance", 9)
    game.value("home", [3, 4])
    game.offer("sight", 12)
    game.test("Near", "distance", 9, "<", 5)
    game.node(4, "running", "all is quiet")
    game.choice("Needs", {"Eat": 0.25, "Sleep": 0.5})
    game.choice("Cover", [{"name": "Crate", "at": [3, 4], "score": 1}], "Crate", "Patrol")
    game.draw({"circle": [1, 2, 12], "layer": "senses"})
    game.draw({"point": [0, 0], "layer": "noise", "seconds": 1})
    game.event("shot", {"target": "guard", "amount": 3, "label": "bow", "from": [1, 2], "at": [3, 4]})
    game.thing(7, "coin", 5, 6)
    game.label("name", "Penny")
    game.json("radius", 0.25)
    game.total("score", 10)
    game.json("frame_ms", 4)


# What make_every_call() leaves standing, and what belongs to its tick alone.
STANDING_GAME = {
    "trees": {"patrol": TREE}, "totals": {"score": 10}, "offers": {"speed": 2},
    "things": [{"id": 7, "kind": "coin", "position": [5, 6], "name": "Penny", "radius": 0.25}],
}
STANDING_GUARD = {
    "agent": "guard", "position": [1, 2.5], "heading": 90, "name": "Gérard \"the\" Bold", "kind": "guard",
    "team": "castle", "tree": "patrol", "state": {"name": "Alert", "because": "heard a noise"}, "health_share": 0.5,
    "values": {"distance": 9, "home": [3, 4]}, "offers": {"sight": 12},
    "nodes": [["Near", "failure", ["distance", 9, "<", 5]], [4, "running", "all is quiet"]],
    "choices": [
        {"name": "Needs", "options": [{"name": "Eat", "score": 0.25}, {"name": "Sleep", "score": 0.5}]},
        {"name": "Cover", "options": [{"name": "Crate", "at": [3, 4], "score": 1}], "chosen": "Crate",
         "node": "Patrol"},
    ],
    "draw": [{"circle": [1, 2, 12], "layer": "senses"}],
}
PASSING_GAME = {"events": [{"kind": "dawn"}], "frame_ms": 4}
PASSING_SHAPE = {"point": [0, 0], "layer": "noise", "seconds": 1}
PASSING_EVENT = {"kind": "shot", "target": "guard", "amount": 3, "label": "bow", "from": [1, 2], "at": [3, 4]}


class Calls:
    def lines_of(self, tick):
        return [line for line in read_log(self.path) if line.get("tick") == tick]

    def test_every_call_is_in_the_file_as_soon_as_the_frame_ends(self):
        game = self.start_game(file=self.path, header={"y_up": True})
        make_every_call(game)
        game.frame(0.5)
        self.assertEqual(read_log(self.path), [
            {**HEADER, "y_up": True},
            {"tick": 1, "time": 0.5, **STANDING_GAME, **PASSING_GAME},
            {"tick": 1, **STANDING_GUARD, "draw": STANDING_GUARD["draw"] + [PASSING_SHAPE], "events": [PASSING_EVENT]},
        ])

    def test_what_has_not_changed_is_left_out(self):
        game = self.start_game(file=self.path)
        for seconds in (1, 2):
            make_every_call(game)
            game.frame(seconds)
        self.assertEqual(self.lines_of(2), [
            {"tick": 2, "time": 2, **PASSING_GAME},
            {"tick": 2, "agent": "guard", "nodes": STANDING_GUARD["nodes"], "draw": [PASSING_SHAPE],
             "events": [PASSING_EVENT]},
        ])

    def test_an_agent_that_comes_back_starts_afresh(self):
        game = self.start_game(file=self.path)
        game.agent(1, 0, 0)
        game.thing(1, "coin")
        game.frame(1)
        game.thing(1)
        game.gone()
        game.agent(1)
        game.gone()
        game.event("died")
        game.agent(1, 0, 0)
        game.frame(2)
        self.assertEqual(self.lines_of(2), [
            {"tick": 2, "time": 2, "things": [{"id": 1, "gone": True}]},
            {"tick": 2, "agent": 1, "events": [{"kind": "died"}], "gone": True},
            {"tick": 2, "agent": 1, "position": [0, 0]},
        ])

    def test_without_a_current_agent_calls_are_about_agent_0(self):
        game = self.start_game(file=self.path)
        game.agent(5)
        game.frame(1)
        game.state("Idle")
        game.node("Near", True)
        game.node(None, None, "no adapter is ticking")
        game.frame(2)
        self.assertEqual(self.lines_of(1)[1], {"tick": 1, "agent": 5})
        self.assertEqual(self.lines_of(2)[1], {"tick": 2, "agent": 0, "state": "Idle", "nodes": [["Near", "success"]]})

    def test_a_choice_can_be_made_again_after_all_have_ended(self):
        game = self.start_game(file=self.path)
        game.choice("Needs", {"Eat": 1})
        game.frame(1)
        game.json("choices", [])
        game.choice("Needs", {"Eat": 1})
        game.frame(2)
        choices = [line["choices"] for line in self.lines_of(2)[1:]]
        self.assertEqual(choices, [[], [{"name": "Needs", "options": [{"name": "Eat", "score": 1}]}]])

    def test_without_seconds_the_time_rises_from_about_zero(self):
        game = self.start_game(file=self.path)
        game.frame()
        game.frame()
        first, second = (line["time"] for line in read_log(self.path)[1:])
        self.assertTrue(0 <= first <= second < support.TIMEOUT_SECONDS)

    def test_switched_off_it_writes_nothing_and_still_compares(self):
        game = self.start_game(file=self.path, enabled=False)
        make_every_call(game)
        results = {op: game.test("Near", "distance", 5, op, 5) for op in ("<", "<=", ">", ">=", "==", "!=")}
        self.assertEqual(results, {"<": False, "<=": True, ">": False, ">=": True, "==": True, "!=": False})
        self.assertEqual(game.offer("sight", 12), 12)
        game.gone()
        game.frame(1)
        game.save(self.path)
        game.close()
        self.assertFalse(os.path.exists(self.path))

    def test_the_unfinished_tick_is_written_at_exit(self):
        game = self.start_game(file=self.path)
        game.frame(3)
        game.agent(1, 2, 3)
        self.assertEqual(game.exit(), 0)
        self.assertEqual(self.lines_of(2), [{"tick": 2, "time": 3}, {"tick": 2, "agent": 1, "position": [2, 3]}])

    def test_calls_after_close_do_nothing(self):
        game = self.start_game(file=self.path)
        game.close()
        game.agent(1)
        game.frame(1)
        game.close()
        self.assertEqual(game.exit(), 0)
        self.assertEqual(read_log(self.path), [HEADER])

    def test_a_saved_log_has_the_last_seconds_and_begins_with_all_that_is_there(self):
        game = self.start_game(keep_seconds=16)
        make_every_call(game)
        game.agent("ghost")
        game.frame(1)
        game.agent("ghost")
        game.gone()
        for second in range(2, 101):
            game.frame(second)
        game.close()
        game.save(self.path)
        header, first, guard, *rest = read_log(self.path)
        start = first["tick"]
        self.assertEqual(header, HEADER)
        self.assertIn(100 - start, range(16, 19))
        self.assertEqual(first, {"tick": start, "time": start, "reset": True, **STANDING_GAME})
        self.assertEqual(guard, {"tick": start, **STANDING_GUARD})
        self.assertEqual(rest, [{"tick": tick, "time": tick} for tick in range(start + 1, 101)])

    def test_what_is_kept_is_bounded_however_long_it_should_last(self):
        game = self.start_game(keep_seconds=1000)
        game.flood(320)  # 80 MiB.
        game.save(self.path)
        self.assertIn(os.path.getsize(self.path) >> 20, range(48, 65))

    @support.needs_botscope
    def test_botscope_reads_every_call_without_a_warning(self):
        game = self.start_game(file=self.path)
        for seconds in (1, 2):
            make_every_call(game)
            game.frame(seconds)
        game.json("choices", [])
        game.gone()
        game.close()
        self.assertIn("4 too high", self.why("--agent", "guard", "--tick", "2", "--not", "Strike"))


class PythonCalls(Calls, support.WriterTest):
    command = support.PYTHON


class JavaScriptCalls(Calls, support.WriterTest):
    command = support.JAVASCRIPT
