import json

import pytest

from inglenook.cli import main


@pytest.fixture
def run(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as ending:
            main(arguments)
        return ending.value.code, *capsys.readouterr()

    return run


@pytest.fixture
def result(run):
    def result(*arguments):
        status, out, err = run(*arguments)
        assert (status, err) == (0, "")
        return json.loads(out) if "--json" in arguments else out

    return result
