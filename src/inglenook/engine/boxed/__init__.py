"""What comes in a game's box, in each reader's language: ready-mades, presets and the adventure.

A table stores the English. For as long as a text is wholly the box's, it is looked up when it is
read. Once someone has edited it, everyone reads it as it was typed.
"""
