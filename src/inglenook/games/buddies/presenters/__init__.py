"""What the cards, forms and panels of play need worked out from a seat's view."""

from inglenook.games.buddies.presenters import asking, cards, deeds, margin, rounds, talents

PLAY_PRESENTERS = {
    "roll": cards.roll,
    "latest_roll": cards.latest,
    "recent_rolls": cards.recent,
    "deeds": deeds.deeds,
    "round": rounds.strip,
    "sides": rounds.sides,
    "steering": rounds.steering,
    "order_of_play": rounds.order_of_play,
    "talent_buttons": talents.buttons,
    "ask": asking.ask,
    "margin": margin.margin,
}
