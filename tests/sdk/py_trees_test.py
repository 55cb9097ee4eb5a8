"""The adapter for py_trees, against the real library. Without it, this exits with CTest's code for a skip."""

import operator
import sys
import unittest

import support
from support import botscope, read_log

SKIP_RETURN_CODE = 77

try:
    import py_trees
    from py_trees.behaviours import CheckBlackboardVariableValue, Failure, Running, SetBlackboardVariable, Success
    from py_trees.blackboard import Blackboard
    from py_trees.common import ComparisonExpression, ParallelPolicy, Status
    from py_trees.composites import Parallel, Selector, Sequence
    from py_trees.decorators import EternalGuard, Inverter, Retry, Timeout
except ImportError as error:
    print(f"skipped: {error}")
    sys.exit(SKIP_RETURN_CODE)


class Leaf(py_trees.behaviour.Behaviour):
    """Succeeds if its function returns true, and runs on if it has none."""

    def __init__(self, name, function=None):
        super().__init__(name)
        self.function = function

    def update(self):
        if self.function is None:
            return Status.RUNNING
        return Status.SUCCESS if self.function() else Status.FAILURE


def robot(low_battery):
    is_low = CheckBlackboardVariableValue("IsLow", ComparisonExpression("battery", low_battery, operator.lt))
    return Selector("Top", False, [Sequence("Recharge", False, [is_low, Leaf("Dock")]), Leaf("Clean")])


class PyTrees(support.WriterTest):
    def setUp(self):
        super().setUp()
        Blackboard.clear()
        self.scope = botscope.Log(self.path)
        self.addCleanup(self.scope.close)

    def attach(self, root, *agent, **options):
        tree = py_trees.trees.BehaviourTree(root)
        self.scope.attach_py_trees(tree, *agent, **options)
        return tree

    def all_of(self, key):
        return [line[key] for line in read_log(self.path) if key in line]

    def test_the_tree_is_sent_in_botscopes_types(self):
        children = [Inverter("Not", Failure("A")), Retry("Again", Success("B"), 3), Timeout("Soon", Running("C"), 2)]
        self.attach(Parallel("Top", ParallelPolicy.SuccessOnAll(), children)).tick()
        self.assertEqual(self.all_of("trees"), [{"Top": {"type": "parallel", "name": "Top", "children": [
            {"type": "inverter", "name": "Not", "children": [{"type": "action", "name": "A"}]},
            {"type": "RetryUntilSuccessful", "name": "Again", "num_attempts": 3,
             "children": [{"type": "action", "name": "B"}]},
            {"type": "Timeout", "name": "Soon", "msec": 2000, "children": [{"type": "action", "name": "C"}]},
        ]}}])

    def test_results_come_in_the_order_of_return_with_halts(self):
        tree = self.attach(robot(low_battery=20))
        for battery in (50, 10):
            Blackboard.set("battery", battery)
            tree.tick()
        self.assertEqual(self.all_of("nodes"), [
            [[2, "failure", ["battery", 50, "<", 20]], [1, "failure"], [4, "running"], [0, "running"]],
            [[2, "success", ["battery", 10, "<", 20]], [3, "running"], [1, "running"], [4, "halted"], [0, "running"]],
        ])
        self.assertEqual(self.all_of("values"), [{"battery": 50}, {"battery": 10}])

    def test_a_child_that_ran_and_was_stopped_in_one_tick_is_halted(self):
        self.attach(Parallel("Top", ParallelPolicy.SuccessOnOne(), [Leaf("Walk"), Leaf("See", lambda: True)])).tick()
        self.assertEqual(self.all_of("nodes"), [[[1, "running"], [2, "success"], [1, "halted"], [0, "success"]]])

    def test_the_feedback_message_is_the_reason(self):
        leaf = Leaf("Plan", lambda: False)
        leaf.feedback_message = "no path"
        self.attach(Inverter("Not", leaf)).tick()
        self.assertEqual(self.all_of("nodes"), [[[1, "failure", "no path"], [0, "success"]]])

    def test_a_test_or_a_reason_from_inside_belongs_to_the_behaviour_that_gave_it(self):
        leaves = [
            Leaf("Near", lambda: self.scope.test(None, "distance", 9, "<", 5)),
            Leaf("Plan", lambda: self.scope.node(reason="no path")),
            Leaf("Whole", lambda: not self.scope.test(None, "wounds", 2, ">", 0)),
            EternalGuard("Safe", Leaf("Rest"), lambda: self.scope.test(None, "foes", 0, "==", 0)),
        ]
        self.attach(Selector("Top", False, leaves)).tick()
        self.assertEqual(self.all_of("nodes"), [[
            [1, "failure", ["distance", 9, "<", 5]], [2, "failure", "no path"],
            [3, "failure", "wounds (2) > 0 is true"], [5, "running"], [4, "running", ["foes", 0, "==", 0]],
            [0, "running"],
        ]])

    def test_values_are_as_the_tree_read_them(self):
        Blackboard.set("battery", 99)
        Blackboard.set("mode", "idle")
        tree = self.attach(Sequence("Top", False, [
            SetBlackboardVariable("Sense", "battery", 10, overwrite=True),
            CheckBlackboardVariableValue("IsLow", ComparisonExpression("battery", 20, operator.lt)),
            SetBlackboardVariable("Charge", "battery", 100, overwrite=True),
        ]))
        tree.tick()
        Blackboard.unset("mode")
        tree.tick()
        first, second = self.all_of("values")
        self.assertEqual(first, {"battery": 10, "mode": "idle"})
        self.assertEqual(second, {"battery": 10, "mode": None})

    def test_a_changed_tree_is_sent_under_a_new_name(self):
        tree = self.attach(Selector("Top", False, [Leaf("Clean")]))
        tree.tick()
        dock = Leaf("Dock")
        tree.insert_subtree(dock, tree.root.id, 0)
        tree.tick()
        tree.prune_subtree(dock.id)
        tree.tick()
        self.assertEqual(self.all_of("tree"), ["Top", "Top 2", "Top"])
        self.assertEqual([list(trees) for trees in self.all_of("trees")], [["Top"], ["Top 2"]])
        self.assertEqual(self.all_of("nodes")[1], [[1, "running"], [2, "halted"], [0, "running"]])

    def test_agents_share_a_frame_and_a_definition_but_not_their_namespaces(self):
        for name in ("ann", "bob"):
            Blackboard.set(f"/{name}/name", name)
            self.attach(Leaf("Idle"), name, frames=False, namespace=name).tick()
        self.scope.frame(1)
        self.assertEqual(read_log(self.path)[1:], [
            {"tick": 1, "time": 1, "trees": {"Idle": {"type": "action", "name": "Idle"}}},
            {"tick": 1, "agent": "ann", "tree": "Idle", "values": {"name": "ann"}, "nodes": [[0, "running"]]},
            {"tick": 1, "agent": "bob", "tree": "Idle", "values": {"name": "bob"}, "nodes": [[0, "running"]]},
        ])

    def test_a_behaviour_may_tick_another_agents_tree(self):
        inner = self.attach(Leaf("Obey"), "soldier", frames=False)

        def command():
            inner.tick()
            self.scope.event("ordered")
            return self.scope.test(None, "morale", 3, ">", 1)

        self.attach(Leaf("Command", command), "captain").tick()
        captain, soldier = read_log(self.path)[2:]
        self.assertEqual(captain["nodes"], [[0, "success", ["morale", 3, ">", 1]]])
        self.assertEqual(captain["events"], [{"kind": "ordered"}])
        self.assertEqual(soldier["nodes"], [[0, "running"]])

    def test_a_tree_ticks_on_after_the_log_has_closed(self):
        tree = self.attach(Leaf("Idle"))
        self.scope.close()
        tree.tick()
        self.assertEqual(tree.root.status, Status.RUNNING)
        self.assertEqual(self.all_of("tick"), [])

    @support.needs_botscope
    def test_botscope_explains_a_robot_that_never_docks(self):
        # The planted bug: the limit is a share, and the battery is in percent.
        children = [Timeout("Soon", robot(low_battery=0.25), 600), Retry("Again", Inverter("Not", Failure("Blink")), 3)]
        tree = self.attach(Parallel("Robot", ParallelPolicy.SuccessOnAll(), children), "robot")
        for battery in (30, 15, 5):
            Blackboard.set("battery", battery)
            tree.tick()
        self.scope.close()
        explanation = self.why("--agent", "robot", "--tick", "3", "--not", "Dock")
        self.assertIn("IsLow", explanation)
        self.assertIn("battery is 5, needs to be below 0.25", explanation)


if __name__ == "__main__":
    unittest.main()
