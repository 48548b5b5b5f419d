"""The database. It stores plain values and knows no rules."""
