"""What the builder, the odds and the house rules need worked out, by the names that they use."""

from inglenook.games.buddies.presenters import builder, charts

SHEET_PRESENTERS = {
    "ranking": builder.ranking,
    "builder": builder.builder,
    "odds": charts.odds,
    "grid": charts.grid,
}
