"""How much Inglenook takes. Input past a limit is refused with a message that names it."""

MB = 1024 * 1024

NAME = 200  # characters
TEXT = 20_000  # characters
NUMBER = 1_000_000  # either side of zero, on a sheet or in a house rule
FILE = MB  # a TOML file, or a request other than an upload
PICTURE = 25 * MB
PICTURE_PIXELS = 100_000_000
COSTLY_PIXELS = 30_000_000  # of a WebP or AVIF, whose decoders hold several copies
PICTURE_SIDE = 65_535  # pixels
PICTURES = 500 * MB  # at one table, as stored
ARCHIVE = 1024 * MB  # unpacked
ARCHIVE_PART = 64 * MB  # the state, or one entry of the story
DICE = 1_000  # in one roll, explosions included
NESTING = 50
TOTAL = 10**15  # of a roll, either side of zero; browsers hold whole numbers exactly up to 9e15
ODDS_STEPS = 3_000_000  # of about a microsecond each
ODDS_SIDES = 200  # for the odds of dice that are kept or dropped
SEATS = 100
CHARACTERS = 1_000
REQUESTS = 50  # rolls that one character is waiting to make
SCENES = 200
SCENE_PARTS = 20  # suggested rolls, or kinds of foe, in one scene
FIGHTS = 1_000_000  # in one forecast
FORECAST = 10_000_000  # fights times fighters
STORY_PAGE = 1_000  # entries in one answer
UNDO = 500  # entries back
BURST = 300  # commands from one seat
RATE = 50  # commands a second from one seat
WRONG_KEYS = 30  # from one address, and then one a second
CLAIMS = 5  # to one seat, in ten minutes
SOCKETS = 20  # of one seat
BODIES = 16  # that one seat, or one address without a seat, is sending at once
STALL = 30  # seconds for which a request may send nothing
SLOWEST = 1_000  # bytes a second, of a request's body
COOKIES = 50  # seats and shared screens that one browser remembers
