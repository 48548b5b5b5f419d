from weakref import ref

from inglenook.engine.model import Model
from inglenook.engine.once import once


class Purse(Model):
    coins: int = 0


@once
def together(mine, yours, tip):
    return Purse(coins=mine.coins + yours.coins + tip)


def test_the_same_models_and_values_give_the_very_same_result():
    mine, yours = Purse(coins=1), Purse(coins=2)

    assert together(mine, yours, 0) is together(mine, yours, 0)
    assert together(mine, yours, 4).coins == 7
    assert [together(mine, Purse(coins=n), 0).coins for n in range(3)] == [1, 2, 3]
    assert [together(Purse(coins=n), yours, 0).coins for n in range(3)] == [2, 3, 4]


def test_a_result_is_let_go_with_what_it_was_worked_out_for():
    mine = Purse()
    result = ref(together(mine, Purse(), 0))
    assert result() is not None

    del mine
    assert result() is None
