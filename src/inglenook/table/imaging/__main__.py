"""Takes a picture on standard input; and as arguments, the side to fit and the memory to use."""

import json
import sys

from inglenook.engine.stored_messages import packed
from inglenook.errors import InglenookError
from inglenook.table.imaging import REFUSED
from inglenook.table.imaging.decoding import as_webp


def limit_memory(most: int) -> None:
    if sys.platform == "linux":  # other systems have no such limit, or do not enforce it
        import resource

        now, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if now == resource.RLIM_INFINITY or now > most:
            resource.setrlimit(resource.RLIMIT_DATA, (most, ceiling))


def main() -> None:
    side, memory = map(int, sys.argv[1:])
    limit_memory(memory)
    try:
        sys.stdout.buffer.write(as_webp(sys.stdin.buffer.read(), side))
    except InglenookError as refusal:
        sys.stdout.buffer.write(json.dumps(packed(refusal.message)).encode())
        sys.exit(REFUSED)


if __name__ == "__main__":
    main()
