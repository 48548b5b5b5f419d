"""Words to think from. Each stands alone, so a translation may choose any word as suggestive."""

from inglenook.messages import _

QUALITIES = (
    _("abandoned"), _("ancient"), _("bitter"), _("borrowed"), _("brittle"), _("buried"),
    _("burning"), _("counterfeit"), _("crooked"), _("crowded"), _("cursed"), _("drowned"),
    _("fading"), _("familiar"), _("festive"), _("forbidden"), _("forgotten"), _("frozen"),
    _("gentle"), _("gilded"), _("grateful"), _("half-finished"), _("harmless"), _("hollow"),
    _("homesick"), _("hungry"), _("hunted"), _("inherited"), _("jealous"), _("locked"), _("loyal"),
    _("mended"), _("misplaced"), _("nameless"), _("newborn"), _("overdue"), _("overgrown"),
    _("patient"), _("priceless"), _("proud"), _("restless"), _("rotten"), _("royal"), _("sacred"),
    _("scarred"), _("shrinking"), _("silent"), _("sleeping"), _("smuggled"), _("stolen"),
    _("stubborn"), _("tangled"), _("tiny"), _("towering"), _("twofold"), _("unguarded"),
    _("upside down"), _("venomous"), _("wandering"), _("watchful"),
)  # fmt: skip
"""What it is like."""

THINGS = (
    _("an apprentice"), _("a bargain"), _("a beacon"), _("a beast"), _("a bell"), _("a bone"),
    _("a border"), _("a bridge"), _("a cage"), _("a cellar"), _("a child"), _("a crown"),
    _("a cure"), _("a debt"), _("a disguise"), _("a door"), _("a dream"), _("an egg"),
    _("an exile"), _("a feast"), _("a feud"), _("a fever"), _("a flock"), _("a garden"),
    _("a grave"), _("a guest"), _("a harvest"), _("an heir"), _("a key"), _("a ladder"), _("a law"),
    _("a letter"), _("a machine"), _("a map"), _("a market"), _("a mask"), _("a messenger"),
    _("a mirror"), _("an oath"), _("an old friend"), _("a pilgrim"), _("a ransom"), _("a rival"),
    _("a ruin"), _("a rumour"), _("a seed"), _("a shadow"), _("a ship"), _("a shortcut"),
    _("a shrine"), _("a song"), _("a storm"), _("a toll"), _("a tower"), _("a trail"), _("a trap"),
    _("a wedding"), _("a well"), _("a witness"), _("a wound"),
)  # fmt: skip
"""What it is."""

DEEDS = (
    _("to accuse"), _("to ambush"), _("to awaken"), _("to beg"), _("to betray"), _("to bind"),
    _("to boast"), _("to break free"), _("to build"), _("to celebrate"), _("to challenge"),
    _("to collapse"), _("to conceal"), _("to confess"), _("to delay"), _("to demand"),
    _("to devour"), _("to divide"), _("to drift"), _("to echo"), _("to flee"), _("to follow"),
    _("to forgive"), _("to gamble"), _("to gather"), _("to guard"), _("to guide"), _("to haggle"),
    _("to haunt"), _("to heal"), _("to imitate"), _("to interrupt"), _("to invite"), _("to listen"),
    _("to lure"), _("to mislead"), _("to mourn"), _("to multiply"), _("to outwit"),
    _("to overflow"), _("to pretend"), _("to refuse"), _("to remember"), _("to repay"),
    _("to rescue"), _("to return"), _("to reunite"), _("to sabotage"), _("to search"),
    _("to shelter"), _("to signal"), _("to sink"), _("to spread"), _("to surrender"), _("to swap"),
    _("to tempt"), _("to transform"), _("to unearth"), _("to vanish"), _("to warn"),
)  # fmt: skip
"""What it does, or wants."""
