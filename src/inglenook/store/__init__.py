"""The database. It stores plain values and knows no rules.

Building a statement takes longer than running it, so those that every tap needs are built once.
"""
