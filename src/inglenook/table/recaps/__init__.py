"""The draft of an evening's recap."""
