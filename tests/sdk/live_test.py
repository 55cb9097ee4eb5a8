"""The live connection and its control, for both writers."""

import time
from concurrent.futures import ThreadPoolExecutor

import support
from calls_test import STANDING_GAME, STANDING_GUARD, make_every_call
from support import HEADER, read_log

FLOOD_TICKS = 96  # 24 MiB, which is twice the writer's buffer and the system's together.
FRAME_SECONDS = 0.01
HOLD_SECONDS = 0.2  # A game that wrongly ran on would nearly always have done so by then.
SILENCE_SECONDS = 2


class Live:
    def setUp(self):
        super().setUp()
        self.background = ThreadPoolExecutor()
        self.addCleanup(self.background.shutdown)
        self.viewer = support.Viewer()
        self.addCleanup(self.viewer.close)

    def connect(self, **options):
        self.viewer.listen()
        game = self.start_game(address=self.viewer.address, **options)
        self.viewer.accept()
        return game

    def play_until(self, game, task):
        """Ends frames until the viewer's task is done, and returns its result."""
        future = self.background.submit(task)
        deadline = time.monotonic() + support.TIMEOUT_SECONDS
        while not future.done():
            self.assertLess(time.monotonic(), deadline)
            game.frame(0)
            time.sleep(FRAME_SECONDS)
        return future.result()

    def accept_first_tick(self):
        self.viewer.accept()
        return self.viewer.read_tick()

    def assert_is_whole(self, lines):
        tick = lines[1]["tick"]
        self.assertEqual(lines, [
            HEADER,
            {"tick": tick, "time": 0, "reset": True, **STANDING_GAME},
            {"tick": tick, **STANDING_GUARD},
            {"tick": tick, "end": True},
        ])

    def wait_at(self, game, tick):
        game.begin("frame", 0)
        lines = self.viewer.read_tick()
        self.assertEqual(lines[-1], {"tick": tick, "end": True, "waiting": True})
        return lines

    def assert_is_held(self, game):
        time.sleep(HOLD_SECONDS)
        self.assertFalse(game.has_returned())

    def assert_runs_freely(self, game, tick):
        game.frame(0)
        self.assertEqual(self.viewer.read_tick()[-1], {"tick": tick, "end": True})

    def test_a_waiting_viewer_gets_the_first_tick_and_so_does_the_file(self):
        game = self.connect(file=self.path)
        for x in (1, 2):
            game.agent(1, x, 0)
            game.frame(x)
        first = [{"tick": 1, "time": 1}, {"tick": 1, "agent": 1, "position": [1, 0]}]
        second = [{"tick": 2, "time": 2}, {"tick": 2, "agent": 1, "position": [2, 0]}]
        self.assertEqual(self.viewer.read_tick(),
                         [HEADER, {**first[0], "reset": True}, first[1], {"tick": 1, "end": True}])
        self.assertEqual(self.viewer.read_tick(), second + [{"tick": 2, "end": True}])
        self.assertEqual(read_log(self.path), [HEADER] + first + second)

    def test_a_late_viewer_and_the_one_after_a_killed_viewer_get_all_that_is_there(self):
        game = self.start_game(address=self.viewer.address)
        make_every_call(game)
        game.frame(0)
        self.viewer.listen()
        self.assert_is_whole(self.play_until(game, self.accept_first_tick))
        self.viewer.die()
        self.assert_is_whole(self.play_until(game, self.accept_first_tick))

    def test_a_viewer_that_does_not_read_loses_whole_ticks_and_the_file_none(self):
        game = self.connect(file=self.path)
        make_every_call(game)
        game.flood(FLOOD_TICKS)

        def read_past_gap():
            ticks = [self.viewer.read_tick()]
            while "gap" not in ticks[-1][0]:
                ticks.append(self.viewer.read_tick())
            return ticks

        *before, after = self.play_until(game, read_past_gap)
        self.assertEqual([lines[-1]["tick"] for lines in before], list(range(1, len(before) + 1)))
        self.assertLess(len(before), FLOOD_TICKS)
        tick = after[0]["tick"]
        gap = tick - len(before) - 1
        self.assertEqual(after[0], {"tick": tick, "time": 0, "gap": gap, "reset": True, **STANDING_GAME})
        self.assertEqual(after[1], {"tick": tick, **STANDING_GUARD})
        self.assertEqual(after[2]["values"]["bulk"].rstrip("x"), str(FLOOD_TICKS - 1))
        self.assertEqual(sum(line.get("agent") == "bulky" for line in read_log(self.path)), FLOOD_TICKS)

    def test_exit_without_close_delivers_what_is_buffered(self):
        game = self.connect()
        game.flood(24)
        game.agent("last")
        lines = self.background.submit(self.viewer.read_to_end)
        self.assertEqual(game.exit(), 0)
        self.assertEqual(lines.result()[-2:], [{"tick": 25, "agent": "last"}, {"tick": 25, "end": True}])

    def test_a_viewer_that_is_behind_at_the_end_gets_the_last_tick(self):
        game = self.connect()
        game.flood(FLOOD_TICKS)
        game.begin("close")
        *_, end_before, first, _, end = self.viewer.read_to_end()
        gap = FLOOD_TICKS - end_before["tick"] - 1
        self.assertEqual(first, {"tick": FLOOD_TICKS, "time": 0, "gap": gap, "reset": True})
        self.assertEqual(end, {"tick": FLOOD_TICKS, "end": True})

    def test_a_game_exits_without_a_viewer(self):
        game = self.start_game(address=self.viewer.address, control=True)
        game.frame(0)
        self.assertEqual(game.exit(), 0)

    def test_without_control_commands_are_ignored(self):
        game = self.connect()
        self.viewer.send("pause")
        time.sleep(HOLD_SECONDS)
        self.assert_runs_freely(game, 1)

    def test_a_step_releases_only_the_tick_that_it_names(self):
        game = self.connect(control=True)
        self.assertEqual(self.wait_at(game, 1)[0], {**HEADER, "control": True})
        self.viewer.send("pause")
        self.viewer.send("step", tick=2)
        self.viewer.send_bytes(b'not JSON\n[1]\nnull\n\xff\n{"control":"dance"}\n{"control":"step"}\n')
        self.assert_is_held(game)
        self.viewer.send("step", tick=1)
        game.result()
        self.wait_at(game, 2)
        self.viewer.send("step", tick=1)
        self.viewer.send_bytes(b'{"control":"res')
        self.assert_is_held(game)
        self.viewer.send_bytes(b'ume"}\n')
        game.result()
        self.assert_runs_freely(game, 3)

    def test_a_running_game_can_be_paused(self):
        game = self.connect(control=True)

        def pause_after_a_free_tick():
            self.viewer.read_tick()
            self.viewer.send("resume")
            ends = [self.viewer.read_tick()[-1]]
            self.viewer.send("pause")
            while "waiting" not in ends[-1]:
                ends.append(self.viewer.read_tick()[-1])
            self.viewer.send("resume")
            return ends

        ends = self.play_until(game, pause_after_a_free_tick)
        self.assertEqual(ends[0], {"tick": 2, "end": True})
        self.assertEqual(ends[-1], {"tick": len(ends) + 1, "end": True, "waiting": True})

    def test_a_number_that_the_user_sets_is_returned_once(self):
        game = self.connect(control=True)
        game.offer("speed", 1)
        game.agent(3)
        game.offer("sight", 12)
        self.wait_at(game, 1)
        self.viewer.send("set", name="speed", value=0.5)
        self.viewer.send("set", agent=3, name="sight", value=20)
        self.viewer.send("set", agent=3, name="sight", value="far")
        self.viewer.send("set", agent=3, name="reach", value=5)
        self.viewer.send("set", agent=4, name="sight", value=30)
        self.viewer.send("resume")
        game.result()
        self.assertEqual(game.offer("speed", 1), 0.5)
        game.agent(3)
        self.assertEqual(game.offer("sight", 12), 20)
        self.assertEqual(game.offer("reach", 1), 1)
        game.frame(0)
        self.assertEqual(self.viewer.read_tick()[:2], [
            {"tick": 2, "time": 0, "offers": {"speed": 0.5}, "events": [{"kind": "set speed", "amount": 0.5}]},
            {"tick": 2, "agent": 3, "offers": {"sight": 20, "reach": 1},
             "events": [{"kind": "set sight", "amount": 20}]},
        ])
        self.assertEqual(game.offer("speed", 1), 1)

    def test_a_game_runs_on_when_the_viewer_hangs_and_its_clock_leaves_out_the_wait(self):
        start = time.monotonic()
        game = self.connect(control=True)
        self.wait_at(game, 1)
        game.result()
        game.frame()
        first, end = self.viewer.read_tick()
        self.assertEqual(end, {"tick": 2, "end": True})
        self.assertLess(first["time"], time.monotonic() - start - SILENCE_SECONDS + HOLD_SECONDS)

    def test_a_waiting_game_runs_on_when_the_viewer_dies_and_waits_for_the_next(self):
        game = self.connect(control=True)
        self.wait_at(game, 1)
        self.viewer.die()
        game.result()

        def resume_first_tick():
            lines = self.accept_first_tick()
            self.viewer.send("resume")
            return lines

        self.assertTrue(self.play_until(game, resume_first_tick)[-1]["waiting"])


class PythonLive(Live, support.WriterTest):
    command = support.PYTHON


class JavaScriptLive(Live, support.WriterTest):
    command = support.JAVASCRIPT
