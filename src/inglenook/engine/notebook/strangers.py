"""Word lists of our own, for a person whom nobody prepared. A translation may use other names."""

from random import Random
from typing import NamedTuple

from inglenook.engine.faces import SEEDS
from inglenook.messages import _

GIVEN_NAMES = (
    *(_("Ada"), _("Alder"), _("Anselm"), _("Avice")),
    *(_("Bede"), _("Berit"), _("Brannoch"), _("Cass")),
    *(_("Corin"), _("Dagny"), _("Dorrit"), _("Edric")),
    *(_("Elke"), _("Emeric"), _("Fenn"), _("Gil")),
    *(_("Greta"), _("Hale"), _("Hesper"), _("Idris")),
    *(_("Ilse"), _("Jory"), _("Kesh"), _("Linnet")),
    *(_("Lorcan"), _("Mabel"), _("Marrin"), _("Nan")),
    *(_("Nils"), _("Oda"), _("Orrin"), _("Perrin")),
    *(_("Petra"), _("Quill"), _("Rafe"), _("Runa")),
    *(_("Sabe"), _("Silas"), _("Tam"), _("Thea")),
    *(_("Tobit"), _("Ulla"), _("Vesna"), _("Wick")),
    *(_("Wilmot"), _("Yara"), _("Yorath"), _("Zell")),
)
FAMILY_NAMES = (
    *(_("Applegarth"), _("Ashby"), _("Barleycorn"), _("Blackthorn")),
    *(_("Bracken"), _("Candlewick"), _("Carter"), _("Coldwell")),
    *(_("Crake"), _("Dunnock"), _("Eastover"), _("Farthing")),
    *(_("Fell"), _("Garlick"), _("Goodbarrel"), _("Harrow")),
    *(_("Hatch"), _("Inchbald"), _("Kettle"), _("Lark")),
    *(_("Longmire"), _("Marl"), _("Nettle"), _("Oakum")),
    *(_("Pennyroyal"), _("Pike"), _("Quarrel"), _("Reddle")),
    *(_("Rook"), _("Saltmarsh"), _("Sedge"), _("Sloe")),
    *(_("Tallow"), _("Thatcher"), _("Thrupp"), _("Underhay")),
    *(_("Vetch"), _("Weir"), _("Winnow"), _("Yarrow")),
)
WANTS = (
    _("**Wants** to be out of debt by winter."),
    _("**Wants** to be gone before someone arrives."),
    _("**Wants** news of a sister who left ten years ago."),
    _("**Wants** to be taken seriously, just once."),
    _("**Wants** a quiet word with whoever is in charge."),
    _("**Wants** to sell something before it is missed."),
    _("**Wants** someone else to take the blame."),
    _("**Wants** one good night’s sleep."),
    _("**Wants** to see the sea."),
    _("**Wants** an apology that is years overdue."),
    _("**Wants** to keep a promise made to the dead."),
    _("**Wants** company on a road that is no longer safe."),
    _("**Wants** to learn what a letter says, without showing it to a neighbour."),
    _("**Wants** a rival made a fool of, in public."),
    _("**Wants** to get a runaway animal back."),
    _("**Wants** to be asked along."),
    _("**Wants** the family’s old house back."),
    _("**Wants** to find out who keeps leaving gifts."),
    _("**Wants** a wedding called off."),
    _("**Wants** a wedding to go ahead."),
    _("**Wants** to be thought braver than is true."),
    _("**Wants** a cure for someone at home."),
    _("**Wants** to return something stolen, unseen."),
    _("**Wants** the strangers gone by morning."),
    _("**Wants** a story worth telling at the inn."),
    _("**Wants** to win a foolish bet."),
    _("**Wants** an apprentice to hand it all on to."),
    _("**Wants** to stay forgotten."),
    _("**Wants** proof of something seen one night."),
    _("**Wants** to be paid what was agreed."),
    _("**Wants** a way into a house with a shut door."),
    _("**Wants** to keep a friend from doing something stupid."),
)
QUIRKS = (
    _("Answers the question before last."),
    _("Is always eating, and always offers some."),
    _("Whispers the unimportant parts."),
    _("Counts things aloud when nervous."),
    _("Calls everyone “captain”."),
    _("Quotes a grandmother who had a view on everything."),
    _("Never sits with a door behind."),
    _("Laughs a moment too late."),
    _("Haggles over everything, favours included."),
    _("Gets every name slightly wrong."),
    _("Mends something all through a conversation."),
    _("Apologises to furniture."),
    _("Finishes other people’s sentences, wrongly."),
    _("Carries a hen, and consults it."),
    _("Swears by a different saint each time."),
    _("Writes down whatever is promised."),
    _("Stands much too close."),
    _("Says “one more thing” at the door, and means three."),
    _("Blames it all on the weather."),
    _("Cannot lie without hiccuping."),
    _("Speaks slowly, and will not be hurried."),
    _("Wears one very fine thing among shabby ones."),
    _("Knows a cousin of everyone."),
    _("Hums while others talk."),
    _("Turns every answer into a question."),
    _("Polishes a key that fits nothing."),
    _("Agrees warmly, then does otherwise."),
    _("Gives directions by things that are no longer there."),
    _("Smells strongly of smoke, and denies it."),
    _("Offers a wager on anything."),
    _("Is cheerful in proportion to the danger."),
    _("Looks at boots first, and judges by them."),
)


_QUIRKS = tuple(_("**Quirk:** {quirk}", quirk=each) for each in QUIRKS)
TRAITS = (*WANTS, *_QUIRKS)
"""A page stores them in English, and they are read like an adventure's texts."""


class Stranger(NamedTuple):
    name: str
    face: str
    notes: str


def stranger(seed: str, present: set[str]) -> Stranger:
    """The name is in the GM's language, and begins with one that none of those `present` has."""
    random, taken = Random(seed), {each.split()[0] for each in present}
    given = random.choice([each for each in GIVEN_NAMES if str(each) not in taken] or GIVEN_NAMES)
    name = _("{given} {family}", given=given, family=random.choice(FAMILY_NAMES))
    quirk = random.choice(_QUIRKS).english
    face = f"person-{random.randrange(SEEDS)}"
    return Stranger(str(name), face, f"{random.choice(WANTS).english}\n\n{quirk}")
