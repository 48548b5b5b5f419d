"""What the cards, forms and panels need worked out from a seat's view."""

from inglenook.games.buddies.presenters import (
    asking,
    builder,
    cards,
    charts,
    deeds,
    margin,
    rounds,
    talents,
)

PRESENTERS = {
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
    "ranking": builder.ranking,
    "builder": builder.builder,
    "odds": charts.odds,
    "grid": charts.grid,
}
