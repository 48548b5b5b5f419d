"""What nobody in their senses would send."""

ODD = ["", " ", "gm", "0", "-1", "a.b", "²", "<b>", "🐴", "9" * 30, "items", "x" * 201, "1-1,,2"]
VALUES = [*ODD, None, True, False, 0, 1, 2, 5, -3, 10**6, 10**30, 0.5, [], {}, [[]], {"": {}}]
