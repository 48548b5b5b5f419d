"""What a table remembers of a fight."""

from inglenook.engine.model import Id, Keyed, Model, Number
from inglenook.games.epos.combat.power import Intent


class Throw(Model):
    total: int
    faces: list[int]
    by_hand: bool = False


class Split(Model):
    points: Keyed[int]
    """For every opponent at the time, even those given nothing."""
    power: int
    """What there was to place. A split is offered again while that and the opponents stay."""


class Fighter(Model):
    """A declaration stands from round to round, until it is changed."""

    intent: Intent = "attack"
    declared: bool = False
    """Someone chose the intent. Until then the table proposes one each round."""
    targets: list[Id] = []
    spared: list[Id] = []
    """The attackers on whom a foe places nothing, by the GM's choice."""
    split: Split | None = None
    throw: Throw | None = None
    ally: bool = False
    """As they were when last mustered, so that a change of sides is noticed."""
    moves: int = 0
    """Counts declarations and throws, so that no declaration is undone from under a throw."""

    modifier: Number = 0
    immobile: bool = False
    unaware: bool = False
    cover: bool = False
    far: bool = False

    @property
    def ready(self) -> bool:
        return self.immobile or self.throw is not None


class Hit(Model):
    attacker: Id
    target: Id
    damage: int


class Past(Model):
    """A round that is over."""

    throws: Keyed[Throw]
    hits: list[Hit]


class Fight(Model):
    began: int = 0
    """The number of the entry that started it."""
    round: int = 1
    closed: bool = False
    """All throws are in, and the result waits for the GM."""
    fighters: Keyed[Fighter] = {}
    left: Keyed[Fighter] = {}
    """Those who threw this round and then dropped out. If they return, their throw stands."""
    order: list[Id] = []
    amended: Keyed[Keyed[int]] = {}
    """The GM's changes to the result, by attacker and then target."""
    last: Past | None = None
    used: Keyed[list[str]] = {}
    """The skills that each of the party has fought with. Each counts as one use at the end."""

    @property
    def in_order(self) -> list[str]:
        """Those whom the GM or a Reflex check has put first, then the rest as they came."""
        return [id for id in dict.fromkeys([*self.order, *self.fighters]) if id in self.fighters]
