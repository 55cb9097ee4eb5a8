"""A game that makes the calls that it reads, one JSON list a line, and prints each result. See support.Game."""

import json
import sys

from support import botscope

BULK = "x" * (256 << 10)


def call(scope, name, arguments):
    if name == "flood":
        for number in range(arguments[0]):
            scope.agent("bulky")
            scope.value("bulk", f"{number}{BULK}")
            scope.frame(0)
        return None
    if name in ("draw", "event") and isinstance(arguments[-1], dict):
        keys = {"from_" if key == "from" else key: value for key, value in arguments.pop().items()}
        return getattr(scope, name)(*arguments, **keys)
    return getattr(scope, name)(*arguments)


def main():
    scope = botscope.Log(**json.loads(sys.argv[1]))
    print("null", flush=True)
    for line in sys.stdin:
        name, *arguments = json.loads(line)
        print(json.dumps(call(scope, name, arguments)), flush=True)


main()
